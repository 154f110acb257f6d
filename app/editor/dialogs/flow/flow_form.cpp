#include "editor/dialogs/flow/flow_form.h"

#include "editing/rooms.h"

namespace warren::editor {
namespace {

/// The types of marker that open something. Their fields are the type and a number from 0.
QList<std::pair<Text, QString>> openerTypes() {
    return {{"key", Tr::tr("Key for")}, {"lever", Tr::tr("Lever for")}, {"boss", Tr::tr("Boss opens")}};
}

Parameter choiceField(const Text &key, const QString &label, const QList<std::pair<Text, QString>> &choices) {
    Parameter field{.key = key, .type = Parameter::Type::Choice, .label = label};
    for (const auto &[id, name] : choices) {
        field.choices << id;
        field.choiceLabels << name;
    }
    return field;
}

FlowForm linkForm(const Flow &flow, const FlowLink &link, const QList<FlowDoor> &doors) {
    QList<std::pair<Text, QString>> kinds, ends;
    for (const FlowDoor &door : doors)
        kinds.append({door.id, door.name});
    for (const int end : {std::min(link.from, link.to), std::max(link.from, link.to)})
        ends.append({std::to_string(end), flow.rooms[end].name});
    Parameter from = choiceField("from", Tr::tr("From"), ends);
    from.help =
        Tr::tr("The gate is in the wall of this room. A drop is passed, and a shortcut opens, only from it.");
    return {{choiceField("door", Tr::tr("Door"), kinds), from},
            {{"door", link.door}, {"from", std::to_string(link.from)}}};
}

FlowForm roomForm(const FlowRoom &room, const QList<FlowDoor> &doors, const List<Text> &prefabs) {
    FlowForm form;
    const auto add = [&](const Parameter &field, const Text &value) {
        form.parameters << field;
        form.values[field.key] = value;
    };
    add({.key = "name", .label = Tr::tr("Name")}, room.name);
    add({.key = "tags",
         .label = Tr::tr("Tags"),
         .help = Tr::tr("They choose its prefab. The tags start and goal also place those markers.")},
        joined(room.tags, " "));
    // A shape, or "=" and a prefab's name.
    QList<std::pair<Text, QString>> looks{{"auto", Tr::tr("By its tags")},
                                          {"rectangle", Tr::tr("Rectangle")},
                                          {"round", Tr::tr("Round")},
                                          {"cave", Tr::tr("Cave")}};
    for (const Text &name :
         prefabs.contains(room.prefab) || room.prefab.isEmpty() ? prefabs : prefabs + List<Text>{room.prefab})
        looks.append({'=' + name, name});
    add(choiceField("look", Tr::tr("Room"), looks),
        room.prefab.isEmpty() ? FlowRoom::shapeNames()[int(room.shape)] : Text('=' + room.prefab));
    if (room.shape != FlowRoom::Shape::Auto)
        add({.key = "size",
             .type = Parameter::Type::Integer,
             .label = Tr::tr("Size"),
             .minimum = FlowRoom::smallest - 1,
             .maximum = FlowRoom::largest,
             .minimumIsAutomatic = true},
            std::to_string(std::max(room.size, FlowRoom::smallest - 1)));
    QList<std::pair<Text, QString>> locks{{"", Tr::tr("None")}};
    for (const FlowDoor &door : doors)
        if (door.isLocked)
            locks.append({door.id, door.name});
    for (const auto &[type, label] : openerTypes()) {
        const List<Text> opened = room.opened(type);
        for (std::ptrdiff_t index = 0; index <= opened.size(); ++index)
            add(choiceField(type + std::to_string(index), label, locks), opened.value(index));
    }
    return form;
}

} // namespace

FlowForm flowFormOf(const Flow &flow, FlowPart part, const QList<FlowDoor> &doors,
                    const List<Text> &prefabs) {
    if (part.link >= 0)
        return linkForm(flow, flow.links[part.link], doors);
    return part.room >= 0 ? roomForm(flow.rooms[part.room], doors, prefabs) : FlowForm();
}

Flow withFormValues(Flow flow, FlowPart part, const Values &values) {
    if (part.link >= 0) {
        FlowLink &link = flow.links[part.link];
        link.door = values.value("door");
        if (values.value("from") != std::to_string(link.from))
            std::swap(link.from, link.to);
    }
    if (part.room < 0)
        return flow;
    FlowRoom &room = flow.rooms[part.room];
    room.name = trimmed(values.value("name"));
    room.tags = parseTags(values.value("tags"));
    const Text look = values.value("look");
    room.prefab = look.starts_with('=') ? look.substr(1) : "";
    room.shape = FlowRoom::Shape(std::max<std::ptrdiff_t>(FlowRoom::shapeNames().indexOf(look), 0));
    const auto size = int(wholeNumber(values.value("size")).value_or(room.size));
    room.size = size < FlowRoom::smallest ? 0 : size;
    for (const auto &[type, label] : openerTypes()) {
        List<Text> opened;
        for (int index = 0; values.contains(type + std::to_string(index)); ++index)
            opened << values.value(type + std::to_string(index));
        opened.removeIf([](const Text &id) { return id.isEmpty(); });
        if (opened != room.opened(type))
            room.setOpened(type, opened);
    }
    return flow;
}

} // namespace warren::editor

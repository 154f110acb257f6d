#include "editor/dialogs/flow/flow_doors.h"

#include "model/gate_kinds.h"

namespace warren::editor {

QList<FlowDoor> flowDoors(const Flow &flow, const Palette &palette) {
    QList<FlowDoor> doors{
        {FlowLink::plainDoor, Tr::tr("Door"), {}, false},
        {FlowLink::noDoor, Tr::tr("No door"), {}, false},
        {FlowLink::drop, Tr::tr("One-way drop"), starterGate("drop_east")->color, false},
        {FlowLink::shortcut, Tr::tr("Shortcut"), starterGate("shortcut_east")->color, false},
        {"red_door", Tr::tr("Red door"), Qt::red},
        {"blue_door", Tr::tr("Blue door"), QColorConstants::Svg::royalblue},
        {"green_door", Tr::tr("Green door"), QColorConstants::Svg::seagreen},
        {"purple_door", Tr::tr("Purple door"), QColorConstants::Svg::mediumpurple},
        {"orange_door", Tr::tr("Orange door"), QColorConstants::Svg::darkorange},
        {"cyan_door", Tr::tr("Cyan door"), QColorConstants::Svg::darkturquoise}};
    const auto add = [&](const FlowDoor &door) {
        if (std::ranges::count(doors, door.id, &FlowDoor::id) == 0 && !door.id.isEmpty())
            doors << door;
    };
    Palette kinds = palette;
    for (const Kind &gate : starterGates())
        if (kinds.size() < 255)
            kinds.adopt(gate);
    for (int tile = 0; tile < kinds.size(); ++tile)
        if (const Kind &kind = kinds[Tile(tile)]; kind.walkable && (kind.locked || kind.secret))
            add({kind.id, kinds.displayName(Tile(tile)), kind.color, kind.locked});
    for (const FlowLink &link : flow.links)
        add({link.door, link.door, Qt::darkYellow});
    for (const FlowRoom &room : flow.rooms)
        for (const Marker &marker : room.markers)
            add({marker.properties.value(Marker::opensProperty), marker.opens(), Qt::darkYellow});
    return doors;
}

} // namespace warren::editor

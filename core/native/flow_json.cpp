#include "native/flow_json.h"

#include "model/input_limits.h"
#include "native/json_reader.h"
#include "native/json_writer.h"

#include <nlohmann/json.hpp>

namespace warren {
namespace {

/// The short ways to list markers: a key of a room, and the type that its ids stand for.
constexpr std::pair<const char *, const char *> openerLists[] = {
    {"keys", "key"}, {"levers", "lever"}, {"bosses", "boss"}};

JsonText flowRoomJson(FlowRoom room) {
    JsonPairs pairs{{"name", room.name}};
    if (!room.tags.isEmpty())
        pairs.append({"tags", jsonList(room.tags)});
    for (const auto &[key, type] : openerLists) {
        if (const List<Text> kinds = room.opened(type); !kinds.isEmpty())
            pairs.append({key, jsonList(kinds)});
        room.setOpened(type, {});
    }
    List<JsonText> markers;
    for (const Marker &marker : std::as_const(room.markers))
        markers << jsonLine({{"type", marker.type},
                             {"name", marker.name},
                             {"properties", jsonObjectOfTexts(marker.properties)}});
    if (!markers.isEmpty())
        pairs.append({"markers", jsonList(markers)});
    if (room.shape != FlowRoom::Shape::Auto)
        pairs.append({"shape", FlowRoom::shapeNames()[int(room.shape)]});
    if (!room.prefab.isEmpty())
        pairs.append({"prefab", room.prefab});
    if (room.size > 0)
        pairs.append({"size", room.size});
    if (room.place)
        pairs += {{"x", room.place->x()}, {"y", room.place->y()}};
    return jsonLine(pairs, room.extra);
}

/// People number their rooms, and may then leave out the quotes.
Text roomNameAt(JsonFields &fields, const Text &key) {
    const Json &name = fields.take(key);
    return name.is_number_integer() ? plainText(name) : fields.text(key);
}

FlowRoom readFlowRoom(JsonFields &fields) {
    FlowRoom room{roomNameAt(fields, "name"), fields.texts("tags")};
    for (const auto &[key, type] : openerLists)
        room.setOpened(type, fields.texts(key));
    fields.forEach("markers", [&](JsonFields &marker) {
        room.markers << Marker{marker.text("type"), {}, marker.text("name", ""), marker.values("properties")};
    });
    room.shape = FlowRoom::Shape(fields.choice("shape", FlowRoom::shapeNames()));
    room.prefab = fields.text("prefab", "");
    room.size = int(fields.integer("size", 0, FlowRoom::largest, 0));
    constexpr int far = 1'000'000;
    if (fields.has("x") && fields.has("y"))
        room.place = Point{int(fields.integer("x", -far, far)), int(fields.integer("y", -far, far))};
    room.extra = fields.rest();
    return room;
}

} // namespace

Bytes flowBytes(const Flow &flow) {
    std::string text;
    JsonWriter json([&](std::string_view part) { text += part; });
    json.beginObject();
    json.beginList("rooms");
    for (const FlowRoom &room : flow.rooms)
        json.add(flowRoomJson(room));
    json.end();
    json.beginList("links");
    for (const FlowLink &link : flow.links) {
        JsonPairs pairs{{"from", flow.rooms[link.from].name}, {"to", flow.rooms[link.to].name}};
        if (link.door != FlowLink::plainDoor)
            pairs.append({"door", link.door});
        json.add(jsonLine(pairs, link.extra));
    }
    json.end();
    json.end(flow.extra);
    return Bytes(std::move(text));
}

Flow readFlow(std::string_view text) {
    JsonFields root = JsonFields::parse(text);
    if (!root.has("rooms"))
        throw Error(phrase("This is not a flow: 'rooms' is missing."));
    Flow flow;
    root.forEach("rooms", [&](JsonFields &fields) {
        limits::checkCount(flow.rooms.size() + 1, limits::flowRooms, phrase("rooms in a flow"));
        flow.rooms << readFlowRoom(fields);
    });
    root.forEach("links", [&](JsonFields &fields) {
        limits::checkCount(flow.links.size() + 1, std::int64_t(3) * limits::flowRooms,
                           phrase("links in a flow"));
        const auto roomAt = [&](const Text &key) {
            const Text name = roomNameAt(fields, key);
            const int index = flow.roomNamed(name);
            if (index < 0)
                throw Error(phrase("There is no room named '%1'.", name));
            return index;
        };
        flow.links << FlowLink{roomAt("from"), roomAt("to"), fields.text("door", FlowLink::plainDoor),
                               fields.rest()};
    });
    flow.extra = root.rest();
    checkFlow(flow);
    return flow;
}

} // namespace warren

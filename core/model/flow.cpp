#include "model/flow.h"

#include "base/error.h"
#include "model/input_limits.h"
#include "model/palette.h"

#include <set>

namespace warren {
namespace {

bool isPlainOpener(const Marker &marker, const Text &type) {
    return marker == openerOf(type, marker.opens());
}

void checkFlowRoom(const FlowRoom &room) {
    limits::checkCount(room.tags.size(), limits::roomTags, phrase("tags of a room"));
    limits::checkCount(room.markers.size(), limits::markerFields, phrase("markers in a room"));
    if (room.size != 0 && (room.size < FlowRoom::smallest || room.size > FlowRoom::largest))
        throw Error(phrase("Its size must be from %1 to %2.", FlowRoom::smallest, FlowRoom::largest));
    for (const Marker &marker : room.markers)
        for (const Text &id : {marker.type, marker.opens()})
            if (!isId(id) && (!id.isEmpty() || marker.type.isEmpty()))
                throw Error(phrase("'%1' is not an id, such as red_door.", id));
}

} // namespace

List<Text> FlowRoom::opened(const Text &type) const {
    List<Text> kinds;
    for (const Marker &marker : markers)
        if (isPlainOpener(marker, type))
            kinds << marker.opens();
    return kinds;
}

void FlowRoom::setOpened(const Text &type, const List<Text> &kinds) {
    markers.removeIf([&](const Marker &marker) { return isPlainOpener(marker, type); });
    for (const Text &kind : kinds)
        markers << openerOf(type, kind);
}

int Flow::roomNamed(const Text &name) const {
    const FlowRoom *found = std::ranges::find(rooms, name, &FlowRoom::name);
    return found == rooms.end() ? -1 : int(found - rooms.begin());
}

int Flow::linkBetween(int a, int b) const {
    const FlowLink *found = std::ranges::find_if(
        links, [&](const FlowLink &link) { return std::minmax(link.from, link.to) == std::minmax(a, b); });
    return found == links.end() ? -1 : int(found - links.begin());
}

void Flow::removeRoom(int index) {
    rooms.remove(index);
    links.removeIf([&](const FlowLink &link) { return link.from == index || link.to == index; });
    for (FlowLink &link : links) {
        link.from -= link.from > index;
        link.to -= link.to > index;
    }
}

Marker openerOf(const Text &type, const Text &kind) {
    return {.type = type, .properties = {{Marker::opensProperty, kind}}};
}

void checkFlow(const Flow &flow) {
    if (flow.rooms.isEmpty())
        throw Error(phrase("The flow has no room."));
    limits::checkCount(flow.rooms.size(), limits::flowRooms, phrase("rooms in a flow"));
    std::set<Text> names;
    for (const FlowRoom &room : flow.rooms) {
        if (room.name.isEmpty())
            throw Error(phrase("A room needs a name."));
        if (!names.insert(room.name).second)
            throw Error(phrase("There is already a room named '%1'.", room.name));
        within(phrase("The room '%1'", room.name), [&] { checkFlowRoom(room); });
    }
    std::set<std::pair<int, int>> pairs;
    for (const FlowLink &link : flow.links) {
        const Text &from = flow.rooms[link.from].name, &to = flow.rooms[link.to].name;
        if (link.from == link.to)
            throw Error(phrase("A link joins the room '%1' to itself.", from));
        if (!pairs.insert(std::minmax(link.from, link.to)).second)
            throw Error(phrase("Two links join the rooms '%1' and '%2'. One link works in both directions.",
                               from, to));
        if (!isId(link.door))
            throw Error(phrase("'%1' is not an id, such as red_door.", link.door));
    }
}

Flow starterFlow() {
    enum { Entrance, Hub, West, Shrine, East, Vault, Arena, Exit };
    return {{{.name = "entrance", .tags = {"start"}, .place = Point(0, 240)},
             {.name = "hub", .tags = {"hub"}, .place = Point(0, 120)},
             {.name = "west wing", .tags = {"library"}, .place = Point(-160, 120)},
             {.name = "shrine",
              .tags = {"shrine"},
              .markers = {openerOf("key", "red_door")},
              .place = Point(-160, 240)},
             {.name = "east wing", .tags = {"hall"}, .place = Point(160, 120)},
             {.name = "vault",
              .tags = {"vault"},
              .markers = {openerOf("lever", "portcullis")},
              .place = Point(160, 240)},
             {.name = "arena",
              .tags = {"arena"},
              .markers = {openerOf("boss", "boss_door")},
              .place = Point(0, 0)},
             {.name = "exit", .tags = {"goal"}, .place = Point(160, 0)}},
            {{Entrance, Hub},
             {Hub, West},
             {West, Shrine},
             {Shrine, Entrance, FlowLink::shortcut},
             {Hub, East, "red_door"},
             {East, Vault},
             {Hub, Arena, "portcullis"},
             {Arena, Exit, "boss_door"}}};
}

} // namespace warren

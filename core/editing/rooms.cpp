#include "editing/rooms.h"

#include "base/error.h"
#include "model/input_limits.h"
#include "model/marker_ids.h"

#include <set>

namespace warren {
namespace {

/// A few doors and pillars may come and go.
bool stillHolds(const Room &room, const Map &before, const Map &after) {
    const TileTable<bool> was = before.palette.walkable(), is = after.palette.walkable();
    const Rect around = room.floor.bounds().adjusted(-1, -1, 1, 1) & after.rect();
    std::int64_t floor = 0, lostFloor = 0, walls = 0, lostWalls = 0;
    for (int y = around.top(); y <= around.bottom(); ++y) {
        for (int x = around.left(); x <= around.right(); ++x) {
            const Point tile(x, y);
            const bool walked = was[before.tiles.at(tile)], walks = is[after.tiles.at(tile)];
            if (room.floor.contains(tile)) {
                ++floor;
                lostFloor += walked && !walks;
            } else if (std::ranges::any_of(
                           allSides, [&](Side side) { return room.floor.contains(tile + stepTo(side)); })) {
                ++walls;
                lostWalls += !walked && after.tiles.at(tile) == tile::Floor;
            }
        }
    }
    return lostFloor * 5 <= floor && lostWalls * 2 <= walls;
}

} // namespace

Map withRoomsAdded(Map map, const List<Room> &rooms) {
    if (rooms.isEmpty())
        return map;
    limits::checkCount(map.rooms.size() + rooms.size(), limits::rooms, phrase("rooms"));
    std::set<Text> taken;
    for (const Room &room : std::as_const(map.rooms))
        taken.insert(room.name);
    std::map<Text, int> lastNumbers;
    for (Room room : rooms) {
        const Text stem = room.name.isEmpty() ? "room" : room.name;
        int &number = lastNumbers.try_emplace(stem, room.name.isEmpty() ? 0 : 1).first->second;
        while (room.name.isEmpty() || !taken.insert(room.name).second)
            room.name = stem + ' ' + std::to_string(++number);
        map.rooms << room;
    }
    return map;
}

Map withRoomOf(Map map, const Mask &selection) {
    const Mask floor = selection & Mask::where(map.tiles, map.palette.walkable());
    if (floor.isEmpty())
        throw Error(phrase("Select the floor of the room first."));
    return withRoomsAdded(withoutRoomsIn(std::move(map), floor), {Room{.floor = Patch(floor)}});
}

Map withRoomChanged(Map map, const Text &name, const Room &changed) {
    if (changed.name.isEmpty())
        throw Error(phrase("A room needs a name."));
    if (changed.name != name && map.findRoom(changed.name))
        throw Error(phrase("There is already a room named '%1'.", changed.name));
    limits::checkCount(changed.tags.size(), limits::roomTags, phrase("tags of a room"));
    for (Room &room : map.rooms)
        if (room.name == name)
            room = changed;
    return map;
}

Map withoutRoomsIn(Map map, const Mask &area) {
    map.rooms.removeIf([&](const Room &room) { return room.floor.intersects(area); });
    return map;
}

Map withoutLostRooms(Map map, const Map &before) {
    if (before.rooms.isEmpty() || map.tiles == before.tiles)
        return map;
    std::map<Text, const Room *> earlier;
    for (const Room &room : before.rooms)
        earlier[room.name] = &room;
    map.rooms.removeIf([&](const Room &room) {
        const auto found = earlier.find(room.name);
        return found != earlier.end() && *found->second == room && !stillHolds(room, before, map);
    });
    return map;
}

Map withRoomsAsAreas(Map map) {
    if (map.rooms.isEmpty())
        return map;
    const Text type = "room";
    if (!findType(map.markerTypes, type))
        map.markerTypes << MarkerType{.id = type,
                                      .icon = "trigger",
                                      .color = 0x5b8def,
                                      .fields = {makeField("tags", Parameter::Type::Text)},
                                      .footing = MarkerType::Footing::Anywhere,
                                      .isArea = true};
    // An earlier export that was read again has brought its own.
    map.markers.removeIf([&](const Marker &marker) {
        return marker.type == type && (map.findRoom(marker.name) || map.roomAt(marker.area().center()));
    });
    map = withMarkerIds(std::move(map));
    for (const Room &room : std::exchange(map.rooms, {}))
        map.markers << Marker{.type = type,
                              .position = room.floor.bounds().topLeft(),
                              .name = room.name,
                              .properties = {{"tags", joined(room.tags, " ")}},
                              .span = room.floor.bounds().size()};
    return withMarkerIds(std::move(map));
}

Mask floorOfRooms(const Map &map, const List<Text> &names) {
    const std::set<Text> wanted(names.begin(), names.end());
    Mask floor(map.size());
    for (const Room &room : map.rooms)
        if (wanted.contains(room.name))
            room.floor.addTo(floor);
    return floor;
}

List<Text> parseTags(const Text &text) {
    List<Text> tags;
    for (size_t begin = 0; begin < text.size();) {
        const size_t end = std::min(text.find_first_of(", ;", begin), text.size());
        if (const Text tag = text.substr(begin, end - begin); !tag.isEmpty() && !tags.contains(tag))
            tags << tag;
        begin = end + 1;
    }
    return tags;
}

} // namespace warren

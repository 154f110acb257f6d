#include "analysis/room_links.h"

#include <unordered_map>

namespace warren {
namespace {

/// So that two small rooms in a vast maze cost little.
constexpr std::size_t mostCorridorTiles = 4'000'000;

struct Claim {
    int room = 0;
    /// One step nearer to the room. Of a tile of the room, that tile.
    Point previous;
};

using Claims = std::unordered_map<Point, Claim>;

List<Point> wayToRoom(const Claims &claims, Point tile) {
    List<Point> way{tile};
    while (claims.at(way.last()).previous != way.last())
        way << claims.at(way.last()).previous;
    return way;
}

} // namespace

List<RoomLink> roomLinks(const Map &map, const Progress &progress) {
    const TileTable<bool> walkable = map.palette.walkable();
    const auto walks = [&](Point tile) { return map.rect().contains(tile) && walkable[map.tiles.at(tile)]; };
    Claims claims;
    std::vector<Point> queue;
    for (int index = 0; index < map.rooms.size(); ++index) {
        progress.throwIfCancelled();
        const Patch &floor = map.rooms[index].floor;
        for (const Point tile : floor.tiles()) {
            const auto leadsOut = [&](Side side) {
                return !floor.contains(tile + stepTo(side)) && walks(tile + stepTo(side));
            };
            if (walks(tile) && std::ranges::any_of(allSides, leadsOut) &&
                claims.insert({tile, {index, tile}}).second)
                queue.push_back(tile);
        }
    }
    std::map<std::pair<int, int>, List<Point>> ways;
    for (std::size_t next = 0; next < std::min(queue.size(), mostCorridorTiles); ++next) {
        progress.throwIfCancelled();
        const Point tile = queue[next];
        const int room = claims.at(tile).room;
        for (const Side side : allSides) {
            const Point beside = tile + stepTo(side);
            if (!walks(beside) || map.rooms[room].floor.contains(beside))
                continue;
            const auto [claim, isNew] = claims.insert({beside, {room, tile}});
            const int other = claim->second.room;
            if (isNew)
                queue.push_back(beside);
            if (other == room || ways.contains(std::minmax(room, other)))
                continue;
            List<Point> way = wayToRoom(claims, room < other ? tile : beside);
            std::ranges::reverse(way);
            ways[std::minmax(room, other)] = way + wayToRoom(claims, room < other ? beside : tile);
        }
    }
    List<RoomLink> links;
    for (const auto &[rooms, way] : ways)
        links << RoomLink{rooms.first, rooms.second, way};
    return links;
}

} // namespace warren

// Reads the rooms and links of a level from its tiles, with none of Warren's own analysis.
#pragma once

#include "model/flow.h"
#include "model/map.h"

#include <set>

namespace warren::test {

/// The pieces into which doors and gates cut the floor. A doorway, however wide, is a piece too.
class Pieces {
public:
    explicit Pieces(const Map &map) : m_map(map), m_ids(size_t(map.width()) * size_t(map.height()), -1) {
        for (const Point first : Patch(map.rect()).tiles())
            if (kindAt(first).walkable && at(first) < 0)
                fill(first);
        for (const Point tile : Patch(map.rect()).tiles())
            for (const Side side : allSides)
                if (const int other = at(tile + stepTo(side));
                    at(tile) >= 0 && other >= 0 && other != at(tile))
                    neighbours[size_t(at(tile))].insert(other);
    }

    int at(Point tile) const { return m_map.rect().contains(tile) ? m_ids[indexOf(tile)] : -1; }

    std::vector<int> sizes;
    /// Of a doorway, and otherwise empty.
    std::vector<Text> doorKinds;
    std::vector<std::set<int>> neighbours;

private:
    size_t indexOf(Point tile) const { return size_t(tile.y()) * size_t(m_map.width()) + size_t(tile.x()); }
    const Kind &kindAt(Point tile) const { return m_map.palette[m_map.tiles.at(tile)]; }
    Text doorAt(Point tile) const {
        return kindAt(tile).isDoor() || kindAt(tile).hasGateRule() ? kindAt(tile).id : Text();
    }

    void fill(Point first) {
        std::vector<Point> tiles{first};
        m_ids[indexOf(first)] = int(sizes.size());
        for (size_t next = 0; next < tiles.size(); ++next) {
            for (const Side side : allSides) {
                const Point tile = tiles[next] + stepTo(side);
                if (m_map.rect().contains(tile) && at(tile) < 0 && kindAt(tile).walkable &&
                    doorAt(tile) == doorAt(first)) {
                    m_ids[indexOf(tile)] = int(sizes.size());
                    tiles.push_back(tile);
                }
            }
        }
        sizes.push_back(int(tiles.size()));
        doorKinds.push_back(doorAt(first));
        neighbours.emplace_back();
    }

    const Map &m_map;
    std::vector<int> m_ids;
};

/// What is wrong with a level as a layout of the flow. Empty if its tiles hold just these rooms and links.
inline Text faultOfLayout(const Map &map, const Flow &flow, bool touches) {
    const Pieces pieces(map);
    std::map<int, int> roomOfPiece;
    for (const FlowRoom &wanted : flow.rooms) {
        const Room *room = map.findRoom(wanted.name);
        const int piece = room ? pieces.at(room->floor.centre()) : -1;
        if (piece < 0 || pieces.sizes[size_t(piece)] != room->floor.tiles().size() ||
            !roomOfPiece.emplace(piece, flow.roomNamed(wanted.name)).second)
            return "The room " + wanted.name + " is no piece of its own.";
    }
    size_t ends = 0;
    for (const auto &[piece, room] : roomOfPiece) {
        for (const int door : pieces.neighbours[size_t(piece)]) {
            // A door; or a door, a corridor and a door.
            std::vector<int> way{piece, door};
            while (!roomOfPiece.contains(way.back())) {
                const std::set<int> &next = pieces.neighbours[size_t(way.back())];
                if (next.size() != 2)
                    return "A way from " + flow.rooms[room].name + " forks or ends.";
                way.push_back(*next.begin() + *next.rbegin() - way[way.size() - 2]);
            }
            const int index = flow.linkBetween(room, roomOfPiece.at(way.back()));
            if (index < 0 || way.size() != (touches ? 3 : 5))
                return "A way from " + flow.rooms[room].name + " is not one of the flow's.";
            if (const FlowLink &link = flow.links[index];
                link.from == room && !pieces.doorKinds[size_t(door)].starts_with(link.door))
                return "A link from " + flow.rooms[room].name + " has another door.";
            ++ends;
        }
    }
    const auto links = size_t(flow.links.size());
    return ends == 2 * links && pieces.sizes.size() == roomOfPiece.size() + links * (touches ? 1 : 3)
               ? ""
               : "There are more or fewer pieces than the flow has.";
}

} // namespace warren::test

#include "common/flood.h"
#include "common/tile_array.h"
#include "flows/spawn_table.h"

#include <deque>

namespace warren::plugins {
namespace {

constexpr std::string_view usualSpawns = "type\tcount\trooms\tdepth\tchance\tplace\tspacing\tsafe\thp\n"
                                         "enemy\t1..2\t!start !goal !arena !vault\t0..2\t80%\t\t3\t8\t10\n"
                                         "enemy\t1..3\t!start !goal !arena !vault\t3+\t\t\t3\t8\t20\n"
                                         "potion\t1\t!start !goal\t2+\t30%\twall\n"
                                         "barrel\t0..2\t!goal !arena !shrine\t\t\tcorner\n";

class Populator {
public:
    explicit Populator(Job &job)
        : m_job(job), m_types(job.neededExtension<warren_host_entities>(WARREN_EXT_ENTITIES)),
          m_rooms(roomsOnMap(job)), m_roomAt(job), m_steps(job), m_use(job) {
        std::erase_if(m_rooms,
                      [&](const MapRoom &room) { return !room.floor.bounds().overlaps(areaOf(job)); });
        for (int room = 0; room < std::ssize(m_rooms); ++room) {
            for (const Point tile : floorOf(room))
                m_roomAt[tile] = room + 1;
        }
        for (const warren_marker *marker : std::span(job->markers, job->marker_count))
            occupy(typeOf(marker->type), marker->position);
        measureFromStart();
    }

    bool hasRooms() const { return !m_rooms.empty(); }

    void place(Spawn spawn) {
        // A spreadsheet likes to begin with a capital.
        if (const std::string lower = lowered(spawn.marker.type);
            !m_types.type(m_job.raw(), spawn.marker.type.c_str()) && m_types.type(m_job.raw(), lower.c_str()))
            spawn.marker.type = lower;
        const warren_marker_type type = typeOf(spawn.marker.type.c_str());
        std::vector<int> order(m_rooms.size());
        std::iota(order.begin(), order.end(), 0);
        m_job.random.shuffle(order);
        int left = std::max(0, spawn.total - countOnMap(spawn.marker));
        for (const int room : order) {
            m_job.keepAlive();
            if (!spawn.suits(m_rooms[room], m_depths[room]) || !m_job.random.chance(spawn.chance))
                continue;
            const std::vector<Point> tiles = candidates(room, spawn, type);
            const int most = std::min(spawn.count.most, std::max(spawn.count.least, int(tiles.size())));
            const int wanted = std::min(left, m_job.random.between(spawn.count.least, most));
            std::vector<Point> placed;
            for (const Point tile : tiles) {
                m_job.tick();
                const auto isNear = [&](Point other) { return manhattan(other, tile) < spawn.spacing; };
                if (std::ssize(placed) == wanted || std::ranges::any_of(placed, isNear) ||
                    !fits(type, tile, room))
                    continue;
                spawn.marker.addTo(m_job, tile);
                occupy(type, tile);
                placed.push_back(tile);
            }
            left -= int(placed.size());
        }
    }

private:
    enum Use : uint8_t { Free, Taken, Blocked };

    warren_marker_type typeOf(const char *id) const {
        const warren_marker_type *type = m_types.type(m_job.raw(), id);
        return type ? *type : warren_marker_type{.width = 1, .height = 1};
    }

    /// Those like it that were there before this run.
    int countOnMap(const NewMarker &wanted) const {
        return int(std::ranges::count_if(
            std::span(m_job->markers, m_job->marker_count), [&](const warren_marker *marker) {
                return marker->type == wanted.type && marker->name == wanted.name &&
                       std::ranges::all_of(wanted.properties, [&](const auto &property) {
                           return std::ranges::count(NewMarker::of(*marker).properties, property) > 0;
                       });
            }));
    }

    std::vector<Point> floorOf(int room) const {
        std::vector<Point> tiles;
        const Patch<uint8_t> &floor = m_rooms[room].floor;
        (floor.bounds() & areaOf(m_job)).forEach([&](Point tile) {
            if (floor[tile])
                tiles.push_back(tile);
        });
        return tiles;
    }

    bool walks(Point tile) const { return m_job.walkable(tile.x, tile.y); }

    void occupy(const warren_marker_type &type, Point at) {
        if (type.flags & WARREN_TYPE_AREA)
            return;
        (Rect{at.x, at.y, type.width, type.height} & areaOf(m_job)).forEach([&](Point tile) {
            m_use[tile] = std::max(m_use[tile], type.flags & WARREN_TYPE_BLOCKS ? Blocked : Taken);
        });
    }

    /// The start or, on a floor without one, the room with that tag. In a part of a map, the ways into it.
    std::vector<Point> entrances() {
        if (const auto start = findMarker(m_job, "start");
            start && areaOf(m_job).contains(m_job->markers[*start]->position))
            return {m_job->markers[*start]->position};
        std::vector<Point> tiles;
        for (int room = 0; room < std::ssize(m_rooms) && tiles.empty(); ++room) {
            if (holds(m_rooms[room].tags, "start"))
                tiles = floorOf(room);
        }
        const bool hasStart = !tiles.empty();
        forEachTile(m_job, [&](int x, int y) {
            if (!hasStart && walks({x, y}) && std::ranges::any_of(sides, [&](Point side) {
                    return !areaOf(m_job).contains(Point(x, y) + side) && walks(Point(x, y) + side);
                }))
                tiles.emplace_back(x, y);
        });
        return tiles.empty() && hasRooms() ? floorOf(0) : tiles;
    }

    /// Doors that open from the far side do not make a room shallow, but the ABI does not tell of them. So a
    /// way through any kind that a plugin has added counts only where there is no other.
    void measureFromStart() {
        const std::vector<Point> first = entrances();
        flood(m_job, first, [&](Point tile, int distance) {
            return walks(tile) && !m_steps[tile] && (m_steps[tile] = distance + 1);
        });
        m_depths.assign(m_rooms.size(), -1);
        TileArray<bool> isSeen(m_job);
        std::deque<std::pair<Point, int>> queue, later;
        for (const Point tile : first)
            queue.emplace_back(tile, 0);
        while (!queue.empty() || !later.empty()) {
            m_job.tick();
            if (queue.empty())
                queue.swap(later);
            const auto [tile, depth] = queue.front();
            queue.pop_front();
            if (std::exchange(isSeen[tile], true))
                continue;
            if (const int room = m_roomAt[tile]; room && m_depths[room - 1] < 0)
                m_depths[room - 1] = depth;
            for (const Point side : sides) {
                const Point next = tile + side;
                if (!areaOf(m_job).contains(next) || !walks(next) || isSeen[next])
                    continue;
                if (!m_roomAt[next] && m_job.at(next.x, next.y) > WARREN_TILE_TREE &&
                    !m_job.locked(next.x, next.y))
                    later.emplace_back(next, depth);
                else if (m_roomAt[next] && m_roomAt[next] != m_roomAt[tile])
                    queue.emplace_back(next, depth + 1);
                else
                    queue.emplace_front(next, depth);
            }
        }
    }

    /// In the order in which to try them.
    std::vector<Point> candidates(int room, const Spawn &spawn, const warren_marker_type &type) {
        std::vector<Point> tiles;
        for (const Point tile : floorOf(room)) {
            const unsigned walls = ~walkableSides(m_job, tile) & 15;
            if (m_steps[tile] && m_steps[tile] <= spawn.safe)
                continue;
            for (int side = 0; side < 4 && (type.flags & WARREN_TYPE_ON_WALL); ++side) {
                if (const Point wall = tile + sides[side]; m_job.at(wall.x, wall.y) == WARREN_TILE_WALL)
                    tiles.push_back(wall);
            }
            const bool isInPlace = spawn.place == Spawn::Place::Wall     ? walls != 0
                                   : spawn.place == Spawn::Place::Corner ? (walls & 5) && (walls & 10)
                                                                         : true;
            if (isInPlace && !(type.flags & WARREN_TYPE_ON_WALL))
                tiles.push_back(tile);
        }
        m_job.random.shuffle(tiles);
        if (spawn.place == Spawn::Place::Centre)
            std::ranges::stable_sort(tiles, {}, [&](Point tile) {
                return manhattan(tile, m_rooms[room].floor.bounds().centre());
            });
        return tiles;
    }

    bool fits(const warren_marker_type &type, Point at, int room) const {
        const Rect tiles{at.x, at.y, type.width, type.height};
        const bool isOnWall = type.flags & WARREN_TYPE_ON_WALL;
        if (!tiles.all([&](Point tile) {
                return m_job.writable(tile.x, tile.y) && m_use[tile] == Free &&
                       (isOnWall ? !walks(tile)
                                 : m_roomAt[tile] == room + 1 && isFree(m_job, tile) &&
                                       m_job.at(tile.x, tile.y) != WARREN_TILE_WATER);
            }))
            return false;
        // Doorways stay clear.
        if (!isOnWall &&
            !tiles.grown(1).all([&](Point tile) { return !walks(tile) || m_roomAt[tile] == room + 1; }))
            return false;
        return isOnWall || !(type.flags & WARREN_TYPE_BLOCKS) || canBeWalkedAround(tiles);
    }

    /// Whether the open tiles around a rectangle are one stretch of plain ground, with no marker on a wall
    /// there.
    bool canBeWalkedAround(Rect tiles) const {
        const Rect ring = tiles.grown(1);
        const auto isOpen = [&](Point tile) { return walks(tile) && m_use[tile] != Blocked; };
        int stretches = 0;
        Point tile = ring.corner();
        for (int side = 0; side < 4; ++side) {
            for (int i = 1; i < (side % 2 ? ring.height : ring.width); ++i, tile = tile + sides[side]) {
                if (walks(tile) ? m_job.at(tile.x, tile.y) > WARREN_TILE_TREE || !isFree(m_job, tile)
                                : m_use[tile] != Free)
                    return false;
                stretches += !isOpen(tile) && isOpen(tile + sides[side]);
            }
        }
        return stretches <= 1;
    }

    Job &m_job;
    const warren_host_entities &m_types;
    std::vector<MapRoom> m_rooms;
    /// The index of a room, and the steps from the start, each plus 1; or 0.
    TileArray<int> m_roomAt, m_steps;
    TileArray<Use> m_use;
    /// How many rooms lie between each and the start, itself included. -1 where it cannot be reached.
    std::vector<int> m_depths;
};

void runPopulate(Job &job) {
    const std::vector<Spawn> spawns =
        readSpawns(job, job.hasFile("table") ? job.file("table") : std::string(usualSpawns));
    Populator populator(job);
    if (!populator.hasRooms())
        return job.warn(
            "Nothing was placed, because the area has no rooms. Run find-rooms before this step.");
    const auto isKnown = [rooms = roomsOnMap(job)](const std::string &tag) {
        return std::ranges::any_of(rooms, [&](const MapRoom &room) { return answersTo(room, tag); });
    };
    for (const Spawn &spawn : spawns) {
        if (!spawn.tags.empty() && std::ranges::none_of(spawn.tags, std::cref(isKnown)))
            job.warn("No room has the tag “" + spawn.tags.front() + "”, so no “" + spawn.marker.type +
                     "” was placed there.");
        populator.place(spawn);
    }
}

} // namespace

Algorithm populate() {
    return filter<runPopulate>(
               "populate", "Populate", "Places enemies, loot and props in rooms, by a table of yours.",
               {textParam("table", "Table",
                          "A CSV file of what to place, instead of a few enemies and props.", "")})
        .withAsset("table", WARREN_ASSET_TABLE)
        .needing(WARREN_EXT_ROOMS)
        .needing(WARREN_EXT_ENTITIES);
}

} // namespace warren::plugins

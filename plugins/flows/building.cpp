#include "flows/building.h"

#include "common/locks.h"
#include "common/walls.h"

namespace warren::plugins {
namespace {

void paint(Job &job, Rect tiles, uint8_t kind) {
    tiles.forEach([&](Point tile) { job.set(tile.x, tile.y, kind); });
}

/// The kind for the door through which a link leaves its first room.
uint8_t gateOf(Job &job, const PlannedLink &link, int outward) {
    constexpr const char *directions[] = {"east", "south", "west", "north"};
    const std::string id = link.door == "drop"       ? std::string("drop_") + directions[outward]
                           : link.door == "shortcut" ? std::string("shortcut_") + directions[outward ^ 2]
                                                     : link.door;
    const uint8_t kind = needGate(job, id);
    if (!isWalkableKind(job, kind))
        throw BadInput("A link has the door “" + id + "”, and nobody can walk on that kind of tile.");
    return kind;
}

void buildCorridor(Job &job, const Layout &layout, const Corridor &corridor, const PlannedLink &link,
                   Gauge gauge) {
    const uint8_t floor = job.tile("floor");
    for (const Point place : corridor.squares)
        paint(job, {place.x, place.y, gauge.width, gauge.width}, floor);
    for (const auto &[port, room] : {std::pair(corridor.from, link.from), std::pair(corridor.to, link.to)}) {
        paint(job, port.passage, floor);
        if (room >= 0 && link.door != "open" && !layout.rooms[room].shape->isCave)
            paint(job, port.door, WARREN_TILE_DOOR);
    }
    // A secret door looks like a wall, so it must be as thick as one.
    if (link.isGate())
        paint(job, link.door == "secret_door" ? corridor.from.passage : corridor.from.door,
              gateOf(job, link, corridor.from.outward));
    job.step();
}

/// The prefab's spots, and then its free floor from the middle outward.
std::vector<Point> markerPlaces(const Shape &shape) {
    std::vector<Point> places;
    shape.bounds().forEach([&](Point cell) {
        if (shape.cells[cell] == WARREN_PREFAB_FLOOR && std::ranges::count(shape.spots, cell) == 0)
            places.push_back(cell);
    });
    const Point middle = shape.spots.empty() ? shape.bounds().centre() : shape.spots.front();
    // Every other tile first, so that two markers do not stand shoulder to shoulder.
    std::ranges::stable_sort(places, {}, [&](Point cell) {
        return std::pair((cell.x - middle.x) % 2 != 0 || (cell.y - middle.y) % 2 != 0,
                         manhattan(cell, middle));
    });
    places.insert(places.begin(), shape.spots.begin(), shape.spots.end());
    return places;
}

/// The room that is most links away.
int farthestFrom(const Plan &plan, int first) {
    const auto neighbours = plan.neighbours();
    std::vector<int> queue{first};
    for (size_t next = 0; next < queue.size(); ++next) {
        for (const int other : neighbours[queue[next]]) {
            if (std::ranges::count(queue, other) == 0)
                queue.push_back(other);
        }
    }
    return queue.back();
}

/// The plan with the start and the goals among its markers, as far as the job wants them.
Plan withEnds(const Job &job, Plan plan) {
    int start = 0;
    for (const auto &[type, flag] :
         {std::pair("start", WARREN_JOB_WANTS_START), std::pair("goal", WARREN_JOB_WANTS_GOAL)}) {
        std::vector<int> tagged;
        bool isListed = false;
        for (int room = 0; room < plan.size(); ++room) {
            if (holds(plan.rooms[room].tags, type))
                tagged.push_back(room);
            isListed |= std::ranges::count(plan.rooms[room].markers, type, &NewMarker::type) > 0;
        }
        if (tagged.empty())
            tagged = {flag == WARREN_JOB_WANTS_START ? 0 : farthestFrom(plan, start)};
        start = tagged.front();
        for (const int room : job.has(flag) && !isListed ? tagged : std::vector<int>())
            plan.rooms[room].markers.insert(plan.rooms[room].markers.begin(), {type});
    }
    return plan;
}

void furnish(Job &job, const PlannedRoom &planned, Placed room) {
    const Shape &shape = *room.shape;
    MapRoom made{planned.name, planned.tags, Patch<uint8_t>(room.bounds().grown(-1))};
    shape.bounds().forEach([&](Point cell) {
        // Walls that touch only water have been hollowed out.
        if (const Point tile = cell + room.at; shape.isWalkable(cell))
            made.floor[tile] = 1;
        else if (shape.cells[cell] != WARREN_PREFAB_OUTSIDE && job.writable(tile.x, tile.y) &&
                 job.at(tile.x, tile.y) == job.tile("outside"))
            job.set(tile.x, tile.y, job.tile("wall"));
    });
    made.addTo(job, {shape.copy.prefab, shape.copy.orientation, shape.copy.corner + room.at});
    const std::vector<Point> places = planned.markers.empty() ? std::vector<Point>() : markerPlaces(shape);
    for (size_t index = 0; index < planned.markers.size() && !places.empty(); ++index) {
        NewMarker marker = planned.markers[index];
        for (const auto &[key, value] : marker.properties) {
            if (key != "opens" || value.empty())
                continue;
            needGate(job, value);
            if (marker.type == "key" && marker.name.empty())
                marker.name = keyName(value);
        }
        marker.addTo(job, places[index % places.size()] + room.at);
    }
}

} // namespace

void build(Job &job, const Plan &plan, const std::vector<Role> &roles, const Layout &layout, Gauge gauge) {
    const uint8_t floor = walkableTile(job, "floor"), wall = solidTile(job, "wall");
    fillWithWall(job);
    for (const Placed &room : layout.rooms) {
        room.shape->bounds().forEach([&](Point cell) {
            if (room.shape->isWalkable(cell))
                job.set(cell.x + room.at.x, cell.y + room.at.y, floor);
        });
        job.step();
    }
    for (size_t index = 0; index < layout.corridors.size(); ++index) {
        const Corridor &corridor = layout.corridors[index];
        buildCorridor(job, layout, corridor,
                      index < plan.links.size() ? plan.links[index] : PlannedLink{corridor.from.room, -1},
                      gauge);
    }
    hollowWalls(job, wall, solidTile(job, "outside"));
    const Plan complete = withEnds(job, plan);
    for (int room = 0; room < plan.size(); ++room) {
        if (!roles[room].keptAt)
            furnish(job, complete.rooms[room], layout.rooms[room]);
    }
}

} // namespace warren::plugins

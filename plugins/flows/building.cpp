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

/// The cells of its wall that face free floor: those to the north first, which a picture shows best.
std::vector<Point> wallPlaces(const Job &job, Placed room) {
    std::vector<Point> places;
    for (const int side : {WARREN_SOUTH, WARREN_NORTH, WARREN_EAST, WARREN_WEST}) {
        room.shape->bounds().forEach([&](Point cell) {
            const Point tile = cell + room.at;
            if (room.shape->cells.at(cell + sides[side]) == WARREN_PREFAB_FLOOR &&
                !room.shape->isInside(cell) && job.writable(tile.x, tile.y) &&
                !job.walkable(tile.x, tile.y) && std::ranges::count(places, cell) == 0)
                places.push_back(cell);
        });
    }
    std::ranges::stable_partition(places, [](Point cell) { return (cell.x + cell.y) % 2 == 0; });
    return places;
}

/// The plan with the start and the goals among its markers, as far as the job wants them.
Plan withEnds(const Job &job, Plan plan) {
    for (const auto &[type, flag] :
         {std::pair("start", WARREN_JOB_WANTS_START), std::pair("goal", WARREN_JOB_WANTS_GOAL)}) {
        const bool isListed = std::ranges::any_of(plan.rooms, [wanted = type](const PlannedRoom &room) {
            return std::ranges::count(room.markers, wanted, &NewMarker::type) > 0;
        });
        for (const int room : job.has(flag) && !isListed ? plan.roomsOfEnd(type) : std::vector<int>())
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
    if (planned.markers.empty())
        return;
    const auto &types = job.neededExtension<warren_host_entities>(WARREN_EXT_ENTITIES);
    const std::vector<Point> onFloor = markerPlaces(shape), onWalls = wallPlaces(job, room);
    size_t standing = 0, hanging = 0;
    for (NewMarker marker : onFloor.empty() ? std::vector<NewMarker>() : planned.markers) {
        for (const auto &[key, value] : marker.properties) {
            if (key != "opens" || value.empty())
                continue;
            needGate(job, value);
            if (marker.type == "key" && marker.name.empty())
                marker.name = keyName(value);
        }
        const warren_marker_type *type = types.type(job.raw(), marker.type.c_str());
        const bool hangs = type && (type->flags & WARREN_TYPE_ON_WALL) && !onWalls.empty();
        marker.addTo(job, room.at + (hangs ? onWalls[hanging++ % onWalls.size()]
                                           : onFloor[standing++ % onFloor.size()]));
    }
}

} // namespace

void build(Job &job, const Plan &plan, const std::vector<Role> &roles, const Layout &layout, Gauge gauge) {
    const uint8_t floor = walkableTile(job, "floor"), wall = solidTile(job, "wall");
    const bool hasDoors = std::ranges::count(plan.links, "open", &PlannedLink::door) < std::ssize(plan.links);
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
                      index < plan.links.size()
                          ? plan.links[index]
                          : PlannedLink{corridor.from.room, -1, hasDoors ? "door" : "open"},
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

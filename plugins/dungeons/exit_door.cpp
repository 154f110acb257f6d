#include "dungeons/exit_door.h"
#include "common/markers.h"

namespace warren::plugins {
namespace {

struct ExitDoor {
    Point door, goal;
    int merit = 0;
};

/// The exit is a notch in a thick wall, which must stay thick around it, and not be the side of a doorway.
bool suitsThickWall(const Job &job, Point door, int outward, int thickness) {
    const Point before = door - sides[outward];
    const uint8_t ground = job.at(before.x, before.y);
    return (ground != job.tile("door") || ground == job.tile("floor")) &&
           surroundingsAhead({door.x, door.y, 1, 1}, outward, thickness).all([&](Point tile) {
               return isSolid(job, tile);
           });
}

/// Looks into the dungeon from outside, along a row or column, for a wall with floor behind it.
std::optional<ExitDoor> exitAlong(const Job &job, Point from, int direction, int thickness) {
    const Rect area = areaOf(job);
    const Point inward = sides[direction];
    Point goal = from;
    while (area.contains(goal) && !job.walkable(goal.x, goal.y))
        goal = goal + inward;
    const Point door = goal - inward, beyond = door - inward, across(inward.y, inward.x);
    if (!area.contains(goal) || job.locked(goal.x, goal.y) || !job.writable(door.x, door.y) ||
        !std::has_single_bit(walkableSides(job, door)))
        return std::nullopt;
    if (thickness > 1 && !suitsThickWall(job, door, direction ^ 2, thickness))
        return std::nullopt;
    const auto open = [&](Point tile) { return job.walkable(tile.x, tile.y); };
    const bool inRoom = open(goal + inward) && open(goal + across) && open(goal - across) &&
                        open(goal + inward + across) && open(goal + inward - across);
    const bool facesNothing = job.at(beyond.x, beyond.y) == WARREN_TILE_NOTHING;
    return ExitDoor{door, goal, 1 + 4 * facesNothing + 2 * job.onMap(beyond.x, beyond.y) + 3 * inRoom};
}

/// One of the best places for the door, at random. Some place always qualifies on a map without pins:
/// the wall above the topmost floor.
template <typename Accept>
std::optional<ExitDoor> chooseExit(Job &job, Accept accept) {
    std::optional<ExitDoor> best;
    int equals = 0;
    const int thickness = job.integer("wall_thickness");
    for (int direction = 0; direction < 4; ++direction) {
        job.keepAlive();
        const Point inward = sides[direction];
        const Point corner(inward.x < 0 ? job->width - 1 : 0, inward.y < 0 ? job->height - 1 : 0);
        const Point along(inward.y != 0, inward.x != 0);
        for (Point from = corner; areaOf(job).contains(from); from = from + along) {
            const auto place = exitAlong(job, from, direction, thickness);
            if (!place || (best && place->merit < best->merit) || !accept(place->goal))
                continue;
            equals = best && place->merit == best->merit ? equals + 1 : 1;
            if (job.random.below(equals) == 0)
                best = place;
        }
    }
    return best;
}

} // namespace

void placeExitAndStart(Job &job, const std::vector<Room> &rooms) {
    if (!wantsEnds(job))
        return;
    std::optional<Components> pieces; // Only a mask can leave more than one.
    if (job->mask)
        pieces = walkableComponents(job, Scope::Area);
    const int largest = pieces ? pieces->largest() : 0;
    const auto onLargest = [&](Point tile) { return !pieces || pieces->at(tile) == largest; };

    const auto exit = job.has(WARREN_JOB_WANTS_GOAL) ? chooseExit(job, onLargest) : std::nullopt;
    if (!exit) {
        placeEndsOnLargestPiece(job, job.tile("door"));
        return;
    }
    job.set(exit->door.x, exit->door.y, job.tile("exit"));
    job.step();
    job.addMarker("goal", exit->goal);

    Point start = exit->goal;
    for (const Room &room : rooms) {
        const Point middle = room.tiles.centre();
        if (manhattan(middle, exit->goal) > manhattan(start, exit->goal) && onLargest(middle))
            start = middle;
    }
    if (job.has(WARREN_JOB_WANTS_START))
        job.addMarker("start", start);
}

} // namespace warren::plugins

#include "solvers/walkers/walk.h"

namespace warren::plugins {
namespace {

constexpr const char *bearingIds[] = {"right", "down", "left", "up", "toward-goal", nullptr};
constexpr const char *handIds[] = {"left", "right", nullptr};

int bearingOf(const Walk &walk) {
    if (const int chosen = walk.job.integer("direction"); chosen < 4)
        return chosen;
    const Point offset = walk.query.nearestGoal(walk.position()) - walk.position();
    if (std::abs(offset.x) >= std::abs(offset.y))
        return offset.x > 0 ? WARREN_EAST : WARREN_WEST;
    return offset.y > 0 ? WARREN_SOUTH : WARREN_NORTH;
}

/// Follows the wall ahead until the turns add up to 0. False if they never will.
bool roundObstacle(Walk &walk, int bearing, Turn hand) {
    int turns = -hand;
    turns += turnAlongWall(walk, turned(bearing, turns), hand);
    const Point first = walk.position();
    for (int turnsAtFirst = turns; turns != 0 && !walk.arrived();) {
        walk.go(turned(bearing, turns));
        turns += turnAlongWall(walk, walk.facing(), hand);
        if (walk.position() == first && turned(turns, -turnsAtFirst) == 0) {
            if (std::abs(turns) >= std::abs(turnsAtFirst))
                return false;
            turnsAtFirst = turns;
        }
    }
    return true;
}

const char *keepBearing(Walk &walk) {
    const int bearing = bearingOf(walk);
    const Turn hand = walk.job.integer("hand") == 0 ? Left : Right;
    TileArray<bool> stoppedHere(walk.job);
    while (!walk.arrived()) {
        if (walk.canGo(bearing))
            walk.go(bearing);
        else if (std::exchange(stoppedHere[walk.position()], true) || !roundObstacle(walk, bearing, hand))
            break;
    }
    return "The walker is circling: it has followed the wall that shuts it in all the way round, and the goal is not beside that wall.";
}

} // namespace

Algorithm pledge() {
    return walker<keepBearing>(
        "pledge", "Pledge",
        "Keeps one direction, and follows each wall in its way until its turns add up to zero.",
        {choiceParam("direction", "Direction", "The direction to keep.", "toward-goal", bearingIds),
         choiceParam("hand", "Hand", "The side on which it keeps a wall.", "left", handIds)});
}

} // namespace warren::plugins

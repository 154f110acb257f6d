#include "solvers/walkers/planner.h"

namespace warren::plugins {
namespace {

/// A shortest way stays one until a wall turns up on it, and the only tile of it that the walker can sense
/// is the next.
const char *followOptimisticPlan(Walk &walk) {
    Planner planner(walk);
    while (!walk.arrived()) {
        const std::vector<int> way = planner.wayToGoal();
        if (way.empty())
            break;
        for (auto step = way.begin(); step != way.end() && walk.canGo(*step); ++step)
            walk.go(*step);
    }
    return noWayLeft;
}

} // namespace

Algorithm floodFill() {
    return walker<followOptimisticPlan>(
        "flood-fill", "Flood fill",
        "Takes the shortest way as if unseen tiles were open, and plans again at each new wall.");
}

} // namespace warren::plugins

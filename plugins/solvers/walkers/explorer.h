#pragma once

#include "solvers/walkers/planner.h"

namespace warren::plugins {

inline warren_param backtrackParam() {
    static constexpr const char *ids[] = {"astar", "plain", nullptr};
    return choiceParam("backtrack", "From a dead end",
                       "Goes by A* to the most promising open junction, or plainly back to the last one.",
                       "astar", ids);
}

/// Steps to the unvisited neighbour with the least `score(tile)`, and leaves dead ends as backtrackParam
/// says.
template <typename Score>
const char *explore(Walk &walk, Score score) {
    const bool plans = walk.job.integer("backtrack") == 0;
    Planner planner(walk);
    while (!walk.arrived()) {
        std::optional<int> best;
        double least = 0;
        for (const Turn turn : {Ahead, Right, Left, Back}) {
            const int direction = turned(walk.facing(), turn);
            const Point next = walk.position() + sides[direction];
            if (walk.known(next) != Walk::Known::Open)
                continue;
            if (const double value = score(next); !best || value < least) {
                best = direction;
                least = value;
            }
        }
        if (best) {
            walk.go(*best);
        } else if (plans) {
            const std::vector<int> way = planner.wayToUnvisited();
            if (way.empty())
                break;
            for (const int direction : way)
                walk.go(direction);
        } else if (walk.position() == walk.query.start) {
            break;
        } else {
            walk.go(walk.wayBack());
        }
    }
    return noWayLeft;
}

} // namespace warren::plugins

#include "solvers/walkers/explorer.h"

namespace warren::plugins {
namespace {

const char *headForGoal(Walk &walk) {
    return explore(walk, [&](Point tile) {
        const Point offset = walk.query.nearestGoal(tile) - tile;
        return offset.x * offset.x + offset.y * offset.y;
    });
}

} // namespace

Algorithm centripetal() {
    return walker<headForGoal>("centripetal", "Centripetal",
                               "At each junction takes the unvisited branch that heads toward the goal.",
                               {backtrackParam()});
}

} // namespace warren::plugins

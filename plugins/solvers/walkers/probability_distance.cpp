#include "solvers/walkers/explorer.h"

namespace warren::plugins {
namespace {

constexpr int longestLook = 16;

/// The chance that `steps` moves straight toward the goal, or as many as reach it, lead on from a tile over
/// unvisited ground. The two ways on from each tile are taken to be independent.
double chanceOfWayOn(const Walk &walk, Point from, Point goal, int steps) {
    const Point toward = heading(from, goal);
    const int across = std::abs(goal.x - from.x), down = std::abs(goal.y - from.y);
    const int last = std::min(steps, across + down);
    std::array<double, longestLook + 2> chances{}; // After `step` moves, by how many of them went across.
    for (int step = last; step >= 0; --step) {
        for (int x = 0; x <= step; ++x) {
            const int y = step - x;
            const Walk::Known known = x <= across && y <= down
                                          ? walk.known(from + Point(toward.x * x, toward.y * y))
                                          : Walk::Known::Wall;
            const double open = known == Walk::Known::Unseen ? walk.openShare() : known == Walk::Known::Open;
            chances[x] = open * (step == last ? 1 : 1 - (1 - chances[x]) * (1 - chances[x + 1]));
        }
    }
    return chances[0];
}

const char *weighBranches(Walk &walk) {
    const int look = walk.job.integer("lookahead");
    return explore(walk, [&](Point tile) {
        const Point goal = walk.query.nearestGoal(tile);
        return manhattan(tile, goal) + 2 * look * (1 - chanceOfWayOn(walk, tile, goal, look));
    });
}

} // namespace

Algorithm probabilityDistance() {
    return walker<weighBranches>(
        "probability-distance", "Probability distance",
        "Takes the branch with the least expected distance, judging unseen tiles by those seen so far.",
        {integerParam("lookahead", "Lookahead", "The number of steps along a branch that it weighs.", "4", 1,
                      longestLook),
         backtrackParam()});
}

} // namespace warren::plugins

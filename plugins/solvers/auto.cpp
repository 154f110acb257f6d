#include "solvers/astar.h"
#include "solvers/bfs.h"
#include "solvers/jps.h"

namespace warren::plugins {
namespace {

/// Whether any four walkable tiles form a square. Without one there is no ground to jump across, and
/// no diagonal move.
bool hasOpenGround(Job &job, const Grid &grid) {
    // Every such square has a tile in an even row and an even column.
    for (int y = 0; y < job->height; y += 2) {
        job.keepAlive();
        for (int x = 0; x < job->width; x += 2) {
            if (!grid.isOpen(Point(x, y)))
                continue;
            const unsigned open = grid.openSides(grid.indexOf({x, y}));
            for (unsigned rest = open & (open >> 1 | open << 3); rest; rest &= rest - 1) {
                if (grid.isOpen(Point(x, y) + around[4 + std::countr_zero(rest)]))
                    return true;
            }
        }
    }
    return false;
}

void runFastest(Job &job) {
    constexpr int64_t hugeMap = 1 << 25; // Beyond this many tiles, a byte a tile matters more than speed.
    constexpr uint32_t fewGoals = 4;     // Jump point search runs once for each goal.
    const Grid grid(job);
    if (grid.cheapest() != grid.dearest())
        return runSolver<BestFirst>(job);

    const bool manyGoals =
        std::any_of(job->queries, job->queries + job->query_count,
                    [](const warren_query *query) { return query->goal_count > fewGoals; });
    const bool huge = int64_t(job->width) * job->height > hugeMap;
    if ((grid.moves() == 4 && (huge || manyGoals)) || !hasOpenGround(job, grid))
        return runSolver<BreadthFirst>(job);
    return manyGoals ? runSolver<BestFirst>(job) : runSolver<JumpSearch>(job);
}

} // namespace

Algorithm automatic() {
    return solver<runFastest>("auto", "Automatic",
                              "Finds a cheapest path by the method that is fastest on this map.",
                              WARREN_SOLVER_OPTIMAL | WARREN_SOLVER_DIAGONALS | WARREN_SOLVER_COSTS);
}

} // namespace warren::plugins

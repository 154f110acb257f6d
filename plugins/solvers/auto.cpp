#include "common/components.h"
#include "solvers/astar.h"
#include "solvers/bfs.h"
#include "solvers/corridors.h"
#include "solvers/jps.h"

namespace warren::plugins {
namespace {

/// Whether any four walkable tiles form a square. Without one there is no ground to jump across, and
/// no diagonal move.
bool hasOpenGround(Job &job) {
    const int width = job->width;
    std::vector<uint8_t> above(width), here(width);
    for (int y = 0; y < job->height; ++y, above.swap(here)) {
        job.keepAlive();
        readWalkable(job, 0, y, width, here.data());
        uint8_t square = 0;
        for (int x = 1; x < width; ++x)
            square |= above[x - 1] & above[x] & here[x - 1] & here[x];
        if (square)
            return true;
    }
    return false;
}

void runFastest(Job &job) {
    constexpr int64_t largeMap = 1 << 20; // Beyond this many tiles, a plain search outgrows the cache.
    constexpr int64_t hugeMap = 1 << 25;  // Beyond this many, memory matters more than jumping does.
    const Grid grid(job);
    if (grid.cheapest() != grid.dearest())
        return runSolver<BestFirst>(job);

    const bool manyGoals =
        std::any_of(job->queries, job->queries + job->query_count,
                    [](const warren_query *query) { return query->goal_count > JumpSearch::fewGoals; });
    const int64_t tiles = int64_t(job->width) * job->height;
    if ((grid.moves() == 4 && (tiles > hugeMap || manyGoals)) || !hasOpenGround(job)) {
        const bool fills = tiles > largeMap && !manyGoals && !isBatch(job) && !job->trace;
        return fills ? runSolver<CorridorSearch>(job) : runSolver<BreadthFirst>(job);
    }
    return manyGoals ? runSolver<BestFirst>(job) : runSolver<JumpSearch>(job);
}

} // namespace

Algorithm automatic() {
    return solver<runFastest>("auto", "Automatic",
                              "Finds a cheapest path by the method that is fastest on this map.",
                              WARREN_SOLVER_OPTIMAL | WARREN_SOLVER_DIAGONALS | WARREN_SOLVER_COSTS);
}

} // namespace warren::plugins

#include "common/dead_ends.h"
#include "solvers/bfs.h"

namespace warren::plugins {
namespace {

/// A filled tile counts as reached, so the search that follows sees only what is left: in a perfect maze,
/// the path itself.
class DeadEndFiller : BreadthFirst {
public:
    using BreadthFirst::BreadthFirst;

    Answer solve(const Query &query) {
        m_query = &query;
        m_filled = 0;
        m_trail.begin();
        forEachTile(m_job, [&](int x, int y) { retreat(*this, Point(x, y)); });
        Answer answer = spread(query);
        answer.expanded += m_filled;
        return answer;
    }

    unsigned exits(Point tile) const {
        const int index = m_grid.indexOf(tile);
        if (!m_grid.isOpen(index) || m_trail.reached(index) || tile == m_query->start ||
            m_query->isGoal(tile))
            return 0;
        return m_grid.openSides(index) & ~m_trail.reachedSides(index, m_job->stride);
    }

    Point fill(Point tile, int direction) {
        m_trail.reach(m_grid.indexOf(tile), direction);
        ++m_filled;
        m_job.tick();
        showExpansion(m_job, tile);
        return tile + sides[direction];
    }

private:
    const Query *m_query = nullptr;
    uint64_t m_filled = 0;
};

} // namespace

Algorithm deadEndFill() {
    return solver<runSolver<DeadEndFiller>>(
        "dead-end-fill", "Dead-end filling",
        "Fills every dead end, then takes the shortest way through what is left.", WARREN_SOLVER_OPTIMAL);
}

} // namespace warren::plugins

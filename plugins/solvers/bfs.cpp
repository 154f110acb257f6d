#include "solvers/bfs.h"

namespace warren::plugins {

Answer BreadthFirst::spread(const Query &query) {
    const int stride = m_job->stride;
    const bool traced = m_job->trace != nullptr;
    const int firstGoal = m_grid.indexOf(query.goals.front());
    const unsigned goalSpan = m_grid.indexOf(query.goals.back()) - firstGoal;

    Answer answer;
    // The queue is two lists, the tiles at one distance and at the next, so it stays small.
    std::vector<int> wave{m_grid.indexOf(query.start)}, nextWave;
    m_trail.reach(wave.front(), 0);
    for (; !wave.empty(); wave.swap(nextWave), nextWave.clear()) {
        for (const int tile : wave) {
            if (traced)
                showExpansion(m_job, m_grid.pointAt(tile));
            if (unsigned(tile - firstGoal) <= goalSpan && query.isGoal(m_grid.pointAt(tile))) {
                answer.found = true;
                answer.path = m_trail.path(m_job, query.start, m_grid.pointAt(tile));
                return answer;
            }
            if (++answer.expanded % 65536 == 0)
                m_job.keepAlive();
            for (unsigned rest = m_grid.openSides(tile) & ~m_trail.reachedSides(tile, stride); rest;
                 rest &= rest - 1) {
                const int direction = std::countr_zero(rest), next = tile + m_grid.step(direction);
                m_trail.reach(next, direction);
                nextWave.push_back(next);
                if (traced)
                    m_job.mark(m_grid.pointAt(next).x, m_grid.pointAt(next).y, WARREN_MARK_FRONTIER);
            }
        }
    }
    return answer;
}

Algorithm bfs() {
    return solver<runSolver<BreadthFirst>>(
        "bfs", "Breadth-first search",
        "Spreads out one step at a time, and finds a path with the fewest steps.", WARREN_SOLVER_OPTIMAL);
}

} // namespace warren::plugins

#include "solvers/trail.h"

#include <queue>

namespace warren::plugins {
namespace {

class GreedySearch {
public:
    explicit GreedySearch(Job &job) : m_job(job), m_grid(job), m_trail(job) {}

    Answer solve(const Query &query) {
        using Entry = std::pair<Length, int>; // The estimate, and the tile.
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
        Answer answer;
        m_trail.begin();
        m_trail.reach(m_grid.indexOf(query.start), 0);
        open.emplace(0, m_grid.indexOf(query.start));
        for (; !open.empty(); ++answer.expanded) {
            m_job.tick();
            const int index = open.top().second;
            const Point tile = m_grid.pointAt(index);
            open.pop();
            showExpansion(m_job, tile);
            if (query.isGoal(tile)) {
                answer.found = true;
                answer.path = m_trail.path(m_job, query.start, tile);
                break;
            }
            for (unsigned rest = m_grid.movesFrom(index); rest; rest &= rest - 1) {
                const int direction = std::countr_zero(rest), next = index + m_grid.step(direction);
                if (m_trail.reached(next))
                    continue;
                const Point neighbour = tile + around[direction];
                m_trail.reach(next, direction);
                open.emplace(query.estimate(neighbour, m_grid.moves()), next);
                m_job.mark(neighbour.x, neighbour.y, WARREN_MARK_FRONTIER);
            }
        }
        return answer;
    }

private:
    Job &m_job;
    Grid m_grid;
    Trail m_trail;
};

} // namespace

Algorithm greedy() {
    return solver<runSolver<GreedySearch>>(
        "greedy", "Greedy best-first search",
        "Expands the tile that looks nearest to the goal, which is quick but may find a long path.",
        WARREN_SOLVER_DIAGONALS);
}

} // namespace warren::plugins

#include "solvers/astar.h"

namespace warren::plugins {

BestFirst::BestFirst(Job &job, bool estimates)
    : m_job(job), m_grid(job), m_weight(estimates ? m_grid.cheapest() : 0), m_distances(job),
      m_open(openListForSteps(m_grid)), m_moves(job) {}

unsigned BestFirst::movesFrom(int index) {
    if (m_moves[index] == 0)
        m_moves[index] = m_grid.movesFrom(index);
    return m_moves[index];
}

Answer BestFirst::solve(const Query &query) {
    const bool traced = m_job->trace != nullptr;
    const auto estimate = [&, moves = m_grid.moves(), weight = m_weight](Point tile) {
        return weight * query.estimate(tile, moves);
    };
    Answer answer;
    m_distances.begin(m_grid.indexOf(query.start));
    m_open.reset(estimate(query.start), query.start);
    while (!m_open.empty()) {
        const OpenList::Entry best = m_open.pop();
        const Point tile(best.x, best.y);
        const int index = m_grid.indexOf(tile);
        if (!m_distances.settle(index))
            continue;
        if (traced)
            showExpansion(m_job, tile);
        if (query.isGoal(tile)) {
            answer.found = true;
            answer.path = m_distances.path(m_job, m_grid, query.start, tile);
            break;
        }
        if (++answer.expanded % 16384 == 0)
            m_job.keepAlive();

        const Length length = m_distances.length(index);
        for (unsigned rest = movesFrom(index); rest; rest &= rest - 1) {
            const int direction = std::countr_zero(rest), next = index + m_grid.step(direction);
            const Length offered = length + m_grid.cost(next) * moveLength(direction);
            if (m_distances.improve(next, offered, direction)) {
                const Point neighbour = tile + around[direction];
                m_open.push(offered + estimate(neighbour), neighbour);
                if (traced)
                    m_job.mark(neighbour.x, neighbour.y, WARREN_MARK_FRONTIER);
            }
        }
    }
    return answer;
}

namespace {

struct UniformCost : BestFirst {
    explicit UniformCost(Job &job) : BestFirst(job, false) {}
};

} // namespace

Algorithm dijkstra() {
    return solver<runSolver<UniformCost>>(
        "dijkstra", "Dijkstra", "Expands the tile with the least cost so far, and finds a cheapest path.",
        WARREN_SOLVER_OPTIMAL | WARREN_SOLVER_DIAGONALS | WARREN_SOLVER_COSTS);
}

Algorithm astar() {
    return solver<runSolver<BestFirst>>(
        "astar", "A*",
        "Expands the tile with the least cost so far plus estimated cost to go, and finds a cheapest path.",
        WARREN_SOLVER_OPTIMAL | WARREN_SOLVER_DIAGONALS | WARREN_SOLVER_COSTS);
}

} // namespace warren::plugins

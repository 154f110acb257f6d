#include "solvers/walkers/planner.h"

namespace warren::plugins {

Planner::Planner(Walk &walk)
    : m_walk(walk), m_grid(walk.job), m_distances(walk.job), m_open(2 * straightLength, straightLength),
      m_learned(walk.job) {}

Length Planner::estimate(Point tile) const {
    return std::max(m_walk.query.estimate(tile, 4), m_learned[tile] * straightLength);
}

template <typename IsEnd>
std::vector<int> Planner::search(IsEnd isEnd) {
    const Point from = m_walk.position();
    m_expanded.clear();
    m_distances.begin(m_grid.indexOf(from));
    m_open.reset(estimate(from), from);
    while (!m_open.empty()) {
        m_walk.job.tick();
        const OpenList::Entry best = m_open.pop();
        Point tile(best.x, best.y);
        const int index = m_grid.indexOf(tile);
        if (!m_distances.settle(index))
            continue;
        if (isEnd(tile)) {
            std::vector<int> way;
            for (; tile != from; tile = tile - sides[way.back()])
                way.push_back(m_distances.direction(m_grid.indexOf(tile)));
            std::ranges::reverse(way);
            return way;
        }
        m_expanded.push_back(tile);
        const Length length = m_distances.length(index) + straightLength;
        const int facing = tile == from ? m_walk.facing() : m_distances.direction(index);
        // Of equal tiles the newest is taken first, so a way goes straight on where it can.
        for (const Turn turn : {Back, Left, Right, Ahead}) {
            const int direction = turned(facing, turn);
            const Point next = tile + sides[direction];
            if (m_walk.known(next) != Walk::Known::Wall &&
                m_distances.improve(m_grid.indexOf(next), length, direction))
                m_open.push(length + estimate(next), next);
        }
    }
    return {};
}

std::vector<int> Planner::wayToGoal() {
    std::vector<int> way = search([&](Point tile) { return m_walk.query.isGoal(tile); });
    // New walls only lengthen ways, so what this search proved stays true and shortens the next.
    for (const Point tile : m_expanded)
        m_learned[tile] =
            std::max(int(way.size()) - int(m_distances.length(m_grid.indexOf(tile)) / straightLength), 0);
    return way;
}

std::vector<int> Planner::wayToUnvisited() {
    return search([&](Point tile) { return m_walk.known(tile) != Walk::Known::Visited; });
}

} // namespace warren::plugins

#include "solvers/walkers/planner.h"

namespace warren::plugins {

Planner::Planner(Walk &walk)
    : m_walk(walk), m_grid(walk.job), m_distances(walk.job), m_open(2 * straightLength, straightLength) {}

std::vector<int> Planner::wayToUnvisited() {
    const Point from = m_walk.position();
    m_distances.begin(m_grid.indexOf(from));
    m_open.reset(estimate(from), from);
    while (!m_open.empty()) {
        m_walk.job.tick();
        const OpenList::Entry best = m_open.pop();
        Point tile(best.x, best.y);
        const int index = m_grid.indexOf(tile);
        if (!m_distances.settle(index))
            continue;
        if (m_walk.known(tile) != Walk::Known::Visited) {
            std::vector<int> way;
            for (; tile != from; tile = tile - sides[way.back()])
                way.push_back(m_distances.direction(m_grid.indexOf(tile)));
            std::ranges::reverse(way);
            return way;
        }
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

} // namespace warren::plugins

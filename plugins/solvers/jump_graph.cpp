#include "solvers/jump_graph.h"

namespace warren::plugins {

JumpGraph::JumpGraph(Job &job, const Grid &grid)
    : m_grid(grid), m_stops(job), m_remembers(isBatch(job)), m_numbers(job) {
    if (m_remembers)
        findBeforehand(job);
}

void JumpGraph::findBeforehand(Job &job) {
    m_numbers.clear(); // Memory comes much faster in order than page by page.
    const uint64_t budget = 2 * uint64_t(job->width) * job->height;
    for (int y = 0; y < job->height && m_looks + 3 * m_jumps.size() < budget; ++y) {
        job.keepAlive();
        for (int x = 0, index = m_grid.indexOf({0, y}); x < job->width; ++x, ++index) {
            if (!m_grid.isOpen(index))
                continue;
            // A corner is an obstacle on a diagonal between two open sides. A jump arrives from either side.
            const unsigned open = m_grid.openSides(index);
            for (int side = 0; side < 4; ++side) {
                const int next = (side + 1) % 4;
                if ((open >> side & open >> next & 1) && !m_grid.isOpen(index + m_grid.step(4 + side))) {
                    jumpsOnward(pointAt({x, y}), side ^ 2);
                    jumpsOnward(pointAt({x, y}), next ^ 2);
                }
            }
        }
    }
}

uint32_t JumpGraph::pointAt(Point tile) {
    uint32_t &number = m_numbers[tile];
    if (number == 0) {
        number = uint32_t(m_points.size());
        m_points.push_back({int16_t(tile.x), int16_t(tile.y)});
    }
    return number;
}

bool JumpGraph::obstacleEnds(int index, int forward, int side) const {
    const int beside = index + m_grid.step(side);
    return m_grid.isOpen(beside) & !m_grid.isOpen(beside - m_grid.step(forward));
}

template <int Direction>
inline void JumpGraph::jump(Point from, uint32_t length) {
    const int steps = m_stops.stepsToStop<Direction>(from);
    ++m_looks;
    if (const Point stop = from + around[Direction] * steps; m_grid.isOpen(stop))
        m_jumps.push_back({pointAt(stop), Direction, uint32_t(length + steps * straightLength),
                           int16_t(stop.x), int16_t(stop.y)});
}

void JumpGraph::jump(int direction, Point from) {
    switch (direction) {
    case WARREN_EAST:
        return jump<WARREN_EAST>(from, 0);
    case WARREN_SOUTH:
        return jump<WARREN_SOUTH>(from, 0);
    case WARREN_WEST:
        return jump<WARREN_WEST>(from, 0);
    default:
        return jump<WARREN_NORTH>(from, 0);
    }
}

template <int First, int Second>
void JumpGraph::sweep(int direction, Point from) {
    constexpr bool diagonal = (First ^ Second) != 2;
    const int step = m_grid.step(direction);
    uint32_t length = 0;
    for (int index = m_grid.indexOf(from); m_grid.isOpen(index + step); index += step) {
        if (diagonal &&
            !(m_grid.isOpen(index + m_grid.step(First)) & m_grid.isOpen(index + m_grid.step(Second))))
            return;
        from = from + around[direction];
        length += moveLength(direction);
        jump<First>(from, length);
        jump<Second>(from, length);
    }
}

/// Sets out to one side, and with eight-way moves along the diagonal too.
void JumpGraph::turn(Point from, int side, int diagonal) {
    if (m_grid.moves() == 4)
        return side % 2 == 0 ? jump(side, from) : sweep<WARREN_EAST, WARREN_WEST>(side, from);
    jump(side, from);
    switch (diagonal) {
    case 4:
        return sweep<WARREN_EAST, WARREN_SOUTH>(4, from);
    case 5:
        return sweep<WARREN_SOUTH, WARREN_WEST>(5, from);
    case 6:
        return sweep<WARREN_WEST, WARREN_NORTH>(6, from);
    default:
        return sweep<WARREN_NORTH, WARREN_EAST>(7, from);
    }
}

std::span<const JumpGraph::Jump> JumpGraph::jumpsFromStart(Point tile) {
    m_jumps.resize(m_remembered);
    for (int side = 0; side < 4; ++side)
        turn(tile, side, 4 + side);
    return std::span(m_jumps).subspan(m_remembered);
}

std::span<const JumpGraph::Jump> JumpGraph::jumpsOnward(uint32_t point, int arrival) {
    if (const JumpPoint &known = m_points[point]; known.first[arrival])
        return {m_jumps.data() + known.first[arrival], known.count[arrival]};

    const Point tile = tileOf(point);
    const int index = m_grid.indexOf(tile);
    const size_t first = m_remembered;
    m_jumps.resize(first);
    jump(arrival, tile);
    if (const int right = (arrival + 1) % 4; obstacleEnds(index, arrival, right))
        turn(tile, right, 4 + arrival);
    if (const int left = (arrival + 3) % 4; obstacleEnds(index, arrival, left))
        turn(tile, left, 4 + left);
    if (m_remembers && m_jumps.size() < mostRemembered && m_jumps.size() - first <= UINT16_MAX) {
        m_remembered = m_jumps.size();
        m_points[point].first[arrival] = uint32_t(first);
        m_points[point].count[arrival] = uint16_t(m_remembered - first);
    }
    return std::span(m_jumps).subspan(first);
}

} // namespace warren::plugins

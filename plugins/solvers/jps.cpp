#include "solvers/jps.h"

namespace warren::plugins {

JumpSearch::JumpSearch(Job &job)
    : m_job(job), m_grid(job), m_jumps(job), m_distances(job), m_parents(job),
      m_open(2 * straightLength * (job->width + job->height), straightLength / 16) {
    if (!isBatch(job))
        return;
    m_parents.clear();
    if (m_grid.moves() == 8)
        m_sweeps.emplace(job, m_grid, m_jumps);
}

inline void JumpSearch::offer(Point tile, int direction, Origin origin) {
    const int index = m_grid.indexOf(tile);
    if (!m_distances.improve(index, origin.length, direction))
        return;
    m_parents[index] = origin.index;
    const Length toGo =
        openDistance(std::abs(tile.x - m_goal.x), std::abs(tile.y - m_goal.y), m_grid.moves());
    m_open.push(origin.length + toGo, tile);
    m_job.mark(tile.x, tile.y, WARREN_MARK_FRONTIER);
}

template <int Direction>
inline void JumpSearch::jump(Point from, Origin origin) {
    constexpr Point forward = around[Direction];
    int steps = m_jumps.stepsToStop<Direction>(from);
    if (forward.x ? from.y == m_goal.y : from.x == m_goal.x) {
        const int toGoal = (m_goal.x - from.x) * forward.x + (m_goal.y - from.y) * forward.y;
        steps = toGoal > 0 ? std::min(steps, toGoal) : steps;
    }
    if (const Point stop = from + forward * steps; m_grid.isOpen(stop))
        offer(stop, Direction, {origin.index, origin.length + steps * straightLength});
}

void JumpSearch::jump(int direction, Point from, Origin origin) {
    switch (direction) {
    case WARREN_EAST:
        return jump<WARREN_EAST>(from, origin);
    case WARREN_SOUTH:
        return jump<WARREN_SOUTH>(from, origin);
    case WARREN_WEST:
        return jump<WARREN_WEST>(from, origin);
    default:
        return jump<WARREN_NORTH>(from, origin);
    }
}

/// How far a sweep goes before it next looks to its sides; 0 at its end.
inline int JumpSearch::stepsToLook(int direction, Point from, int index) const {
    if (direction < 4)
        return m_grid.isOpen(index + m_grid.step(direction));
    direction &= 7;
    if (!m_sweeps)
        return m_grid.isOpen(index + m_grid.step(direction)) & m_grid.isOpen(index + around[direction].x) &
               m_grid.isOpen(index + m_grid.step(direction) - around[direction].x);
    const int toGoalLine =
        std::min((m_goal.x - from.x) * around[direction].x, (m_goal.y - from.y) * around[direction].y);
    return std::min(m_sweeps->steps(index, direction), toGoalLine > 0 ? toGoalLine : 255);
}

template <int First, int Second>
void JumpSearch::sweep(int direction, Point from, Origin origin) {
    constexpr Length stepLength = (First ^ Second) == 2 ? straightLength : diagonalLength;
    while (const int steps = stepsToLook(direction, from, m_grid.indexOf(from))) {
        from = from + around[direction] * steps;
        origin.length += steps * stepLength;
        if (from == m_goal) {
            offer(from, direction, origin);
            return;
        }
        jump<First>(from, origin);
        jump<Second>(from, origin);
    }
}

void JumpSearch::sweep(int direction, Point from, Origin origin) {
    switch (direction) {
    case 4:
        return sweep<WARREN_EAST, WARREN_SOUTH>(direction, from, origin);
    case 5:
        return sweep<WARREN_SOUTH, WARREN_WEST>(direction, from, origin);
    case 6:
        return sweep<WARREN_WEST, WARREN_NORTH>(direction, from, origin);
    case 7:
        return sweep<WARREN_NORTH, WARREN_EAST>(direction, from, origin);
    default:
        return sweep<WARREN_EAST, WARREN_WEST>(direction, from, origin);
    }
}

void JumpSearch::expand(Point tile, int index, bool isStart) {
    const Origin origin{index, m_distances.length(index)};
    const bool diagonals = m_grid.moves() == 8;
    const auto turn = [&](int side, int diagonal) {
        if (diagonals || side % 2 == 0)
            jump(side, tile, origin);
        if (diagonals || side % 2 == 1)
            sweep(diagonals ? diagonal : side, tile, origin);
    };
    if (isStart) {
        for (int side = 0; side < 4; ++side)
            turn(side, 4 + side);
        return;
    }
    const int forward = m_distances.direction(index), behind = index - m_grid.step(forward);
    const auto obstacleEnds = [&](int side) {
        return m_grid.isOpen(index + m_grid.step(side)) & !m_grid.isOpen(behind + m_grid.step(side));
    };
    jump(forward, tile, origin);
    if (const int right = (forward + 1) % 4; obstacleEnds(right))
        turn(right, 4 + forward);
    if (const int left = (forward + 3) % 4; obstacleEnds(left))
        turn(left, 4 + left);
}

/// The length of the shortest path, or `bound` if there is none shorter than that.
Length JumpSearch::search(Point start, Point goal, Length bound, uint64_t &expanded) {
    m_goal = goal;
    m_distances.begin(m_grid.indexOf(start));
    m_open.reset(openDistance(std::abs(start.x - goal.x), std::abs(start.y - goal.y), m_grid.moves()), start);
    while (!m_open.empty() && m_open.top().key < bound) {
        const OpenList::Entry best = m_open.pop();
        const Point tile(best.x, best.y);
        const int index = m_grid.indexOf(tile);
        if (!m_distances.settle(index))
            continue;
        if (m_job->trace)
            showExpansion(m_job, tile);
        if (tile == goal)
            return best.key;
        if (++expanded % 256 == 0)
            m_job.keepAlive();
        expand(tile, index, tile == start);
    }
    return bound;
}

Path JumpSearch::pathTo(Point goal, Point start) const {
    Path path;
    path.add(goal);
    for (Point tile = goal; tile != start;) {
        const Point parent = m_grid.pointAt(m_parents[tile]), offset = tile - parent;
        const int diagonalSteps = std::min(std::abs(offset.x), std::abs(offset.y));
        path.add(m_grid.moves() == 8 ? parent + heading(parent, tile) * diagonalSteps
                                     : Point(parent.x, tile.y));
        path.add(parent);
        tile = parent;
    }
    path.reverse();
    return path;
}

Answer JumpSearch::solve(const Query &query) {
    Answer answer;
    Length shortest = UINT64_MAX;
    for (const Point goal : query.goals) {
        if (const Length length = search(query.start, goal, shortest, answer.expanded); length < shortest) {
            shortest = length;
            answer.found = true;
            answer.path = pathTo(goal, query.start);
        }
    }
    return answer;
}

Algorithm jps() {
    return solver<runSolver<JumpSearch>>(
        "jps", "Jump point search",
        "Speeds up A* by jumping across open ground, where all tiles cost the same.",
        WARREN_SOLVER_OPTIMAL | WARREN_SOLVER_DIAGONALS);
}

} // namespace warren::plugins

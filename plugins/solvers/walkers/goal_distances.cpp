#include "solvers/walkers/goal_distances.h"

namespace warren::plugins {

void GoalDistances::raise(Point tile, int steps) {
    if (steps > atLeast(tile))
        m_tiles[tile] = {.learned = steps, .bound = Bound::Untested};
}

std::optional<int> GoalDistances::bestWayOn(Point tile) const {
    const int steps = atLeast(tile);
    std::optional<int> untested;
    for (int direction = 0; direction < 4; ++direction) {
        const Point next = tile + sides[direction];
        const Bound bound = m_tiles[next].bound;
        if (bound == Bound::TooLow || atLeast(next) >= steps || m_walk.known(next) == Walk::Known::Wall)
            continue;
        if (bound == Bound::Exact)
            return direction;
        untested = direction;
    }
    return untested;
}

void GoalDistances::test(Point tile) {
    // Depth first. A tile is looked at again each time that one of the tiles below it has been tested.
    for (m_stack.push_back(tile); !m_stack.empty();) {
        m_walk.job.tick();
        const Point top = m_stack.back();
        const std::optional<int> onward = bestWayOn(top);
        if (onward && m_tiles[top + sides[*onward]].bound == Bound::Untested) {
            m_stack.push_back(top + sides[*onward]);
            continue;
        }
        m_tiles[top].bound = onward || m_walk.query.isGoal(top) ? Bound::Exact : Bound::TooLow;
        m_tiles[top].onward = uint8_t(onward.value_or(0));
        m_stack.pop_back();
    }
}

void GoalDistances::noteWallsBesideWalker() {
    std::vector<Point> &doubtful = m_stack;
    for (const Point side : sides) {
        const Point tile = m_walk.position() + side;
        if (m_tiles[tile].bound == Bound::Exact && m_walk.known(tile) == Walk::Known::Wall)
            doubtful.push_back(tile);
    }
    while (!doubtful.empty()) {
        m_walk.job.tick();
        const Point tile = doubtful.back();
        doubtful.pop_back();
        m_tiles[tile].bound = Bound::Untested;
        for (int direction = 0; direction < 4; ++direction) {
            const Point before = tile - sides[direction];
            if (m_tiles[before].bound == Bound::Exact && m_tiles[before].onward == direction)
                doubtful.push_back(before);
        }
    }
}

} // namespace warren::plugins

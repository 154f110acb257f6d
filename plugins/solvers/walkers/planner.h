#pragma once

#include "solvers/distances.h"
#include "solvers/open_list.h"
#include "solvers/walkers/walk.h"

namespace warren::plugins {

/// A* over what a walker knows.
class Planner {
public:
    explicit Planner(Walk &walk);

    /// The directions of a way over visited tiles to the unvisited one with the least steps to it plus
    /// distance on to a goal. Empty if there is none.
    std::vector<int> wayToUnvisited();

private:
    Length estimate(Point tile) const { return m_walk.query.estimate(tile, 4); }

    Walk &m_walk;
    Grid m_grid;
    Distances m_distances;
    OpenList m_open;
};

} // namespace warren::plugins

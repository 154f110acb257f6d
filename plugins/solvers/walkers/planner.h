#pragma once

#include "solvers/distances.h"
#include "solvers/open_list.h"
#include "solvers/walkers/walk.h"

namespace warren::plugins {

/// A* over what a walker knows.
class Planner {
public:
    explicit Planner(Walk &walk);

    /// The directions of a shortest way to a goal, taking unseen tiles to be open. Empty if there is none.
    std::vector<int> wayToGoal();
    /// Those of a way over visited tiles to the unvisited one with the least steps to it plus distance on
    /// to a goal. Empty if there is none.
    std::vector<int> wayToUnvisited();

private:
    template <typename IsEnd>
    std::vector<int> search(IsEnd isEnd);
    Length estimate(Point tile) const;

    Walk &m_walk;
    Grid m_grid;
    Distances m_distances;
    OpenList m_open;
    TileArray<int> m_learned; // Steps that a goal is known to be away at least.
    std::vector<Point> m_expanded;
};

} // namespace warren::plugins

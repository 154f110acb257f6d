#pragma once

#include "solvers/distances.h"
#include "solvers/open_list.h"

namespace warren::plugins {

/// A* or, without its estimate, Dijkstra's algorithm.
class BestFirst {
public:
    explicit BestFirst(Job &job, bool estimates = true);

    Answer solve(const Query &query);

private:
    unsigned movesFrom(int index);

    Job &m_job;
    Grid m_grid;
    Length m_weight; // Of the estimate: the cheapest cost, or 0.
    Distances m_distances;
    OpenList m_open;
    TileArray<uint8_t> m_moves; // Grid::movesFrom, remembered for later queries; 0 until known.
};

/// An open list for a search that moves one tile at a time.
inline OpenList openListForSteps(const Grid &grid) {
    return {2 * diagonalLength * grid.dearest(), straightLength * grid.cheapest() / 256};
}

} // namespace warren::plugins

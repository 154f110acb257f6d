#pragma once

#include "solvers/grid.h"

namespace warren::plugins {

/// For large mazes, with four-way moves: fills the dead ends 64 tiles at a time, then searches what is left
/// breadth first. It needs half a byte a tile.
class CorridorSearch {
public:
    explicit CorridorSearch(Job &job);

    Answer solve(const Query &query);

private:
    /// A bit for each of 8x8 tiles, row by row. A ring of empty blocks surrounds the map.
    using Blocks = std::vector<uint64_t>;

    /// The number of a tile's bit.
    uint32_t bitOf(Point tile) const {
        return ((tile.y / 8 + 1) * m_columns + tile.x / 8 + 1) * 64 + tile.y % 8 * 8 + tile.x % 8;
    }
    uint32_t neighbour(uint32_t bit, int direction) const;
    void fillDeadEnds(Blocks &open, const std::vector<uint32_t> &spared);

    Job &m_job;
    uint32_t m_columns;
    Blocks m_walkable;
};

} // namespace warren::plugins

#pragma once

#include "solvers/jump_map.h"

namespace warren::plugins {

/// For each tile and diagonal, how far a sweep can go before a jump to either side finds anything. It takes
/// as long to build as some hundred searches take, so it is for large batches.
class SweepMap {
public:
    SweepMap(Job &job, const Grid &grid, const JumpMap &jumps);

    /// To the next tile worth a look, or the last before an obstacle; 0 if the first step is blocked.
    int steps(int index, int diagonal) const { return m_steps[index][diagonal - 4]; }

private:
    TileArray<std::array<uint8_t, 4>> m_steps;
};

} // namespace warren::plugins

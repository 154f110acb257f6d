#pragma once

#include "analysis/keys.h"

namespace warren {

/// What can be told of each walkable tile from its eight neighbours.
struct LocalFigures {
    BitGrid walkable, deadEnds, leaks;
    std::int64_t walkableCount = 0, deadEndCount = 0, leakCount = 0, junctionCount = 0;
    /// Walkable tiles that are no doors, and those of them that have `nothing` or the map's edge at a side.
    std::int64_t floorCount = 0, unwalledCount = 0;
    /// The Euler number: connected areas less the loops in them.
    std::int64_t euler = 0;
};

/// Locked kinds that are not `open` count as obstacles.
LocalFigures localFiguresOf(const Map &map, const KindSet &open);

} // namespace warren

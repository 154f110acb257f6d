#pragma once

#include "analysis/keys.h"

namespace warren {

/// What can be told of each walkable tile from its eight neighbours.
struct LocalFigures {
    BitGrid walkable, deadEnds, leaks;
    qint64 walkableCount = 0, deadEndCount = 0, leakCount = 0, junctionCount = 0;
    /// Walkable tiles that are no doors, and those of them that have `nothing` or the map's edge at a side.
    qint64 floorCount = 0, unwalledCount = 0;
    /// The Euler number: connected areas less the loops in them.
    qint64 euler = 0;
};

/// Locked kinds that are not `open` count as obstacles.
LocalFigures localFiguresOf(const Map &map, const KindSet &open);

} // namespace warren

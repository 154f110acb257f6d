#pragma once

#include "analysis/keys.h"

namespace warren {

/// Tiles that are joined by four-way moves.
struct Area {
    /// In reading order.
    Point first, last;
    std::int64_t size = 0;
};

/// Clears the area of the first set bit in reading order, `first`, and describes it.
Area takeArea(BitGrid &open, BitGrid::Index first, const Progress &progress);

std::optional<Area> largestArea(BitGrid open, const Progress &progress);

/// The set bits that can be reached from a tile.
BitGrid areaAround(const BitGrid &open, Point from, const Progress &progress);

/// From the start to the nearest goal; empty if there is no way.
std::vector<BitGrid::Index> shortestPath(BitGrid open, BitGrid::Index start, const IndexLookup &goals,
                                         const Progress &progress);

/// A tile of each walkable area that lies in or borders the selection and is not part of the level around
/// it. Locked doors count as open.
List<Point> unjoinedAreas(const Map &map, const Mask &selection, const Progress &progress);

} // namespace warren

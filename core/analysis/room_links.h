#pragma once

#include "base/progress.h"
#include "model/map.h"

namespace warren {

/// A way between two rooms that passes no other.
struct RoomLink {
    /// Indices of the map's rooms. The first is the lower.
    int from = 0, to = 0;
    /// The shortest, from a tile of one to a tile of the other.
    List<Point> way = {};
};

/// Each walkable tile belongs to the room that is nearest by foot, and rooms whose tiles meet are linked. So
/// a corridor that serves many rooms links each to its neighbours along it. Gates count as open.
List<RoomLink> roomLinks(const Map &map, const Progress &progress = {});

} // namespace warren

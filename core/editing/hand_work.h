#pragma once

// What a roll would take of the work that no recipe can make again.

#include "model/map.h"

namespace warren {

/// A file does not say how its tiles were made, so all that no region's recipe accounts for is hand work.
Map withAllAsHandWork(Map map);

/// Whoever placed them.
List<Marker> markersLostInRoll(const Map &before, const Map &rolled);

struct LostWork {
    /// Those of the markers too. Pinning them keeps it all.
    Mask tiles;
    std::int64_t count = 0;
    List<Marker> markers = {};
};

/// The hand work of a map that a roll of it has replaced. Empty if there is none.
std::optional<LostWork> lostHandWork(const Map &before, const Map &rolled);

/// Pins it. A marker that stands apart from all other hand work takes its pin with it when it goes.
Map withWorkKept(Map map, const LostWork &lost);

/// The drawn tiles of `before` that a filter has left as they were.
Mask drawnAfterFilter(const Map &before, const TileGrid &filtered);

} // namespace warren

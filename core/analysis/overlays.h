#pragma once

#include "base/progress.h"
#include "model/map.h"

namespace warren {

enum class Overlay { None, Components, Distance, DeadEnds, Chokepoints };

/// A value a tile, 0 where there is nothing to show.
/// - Components: a number for each area, from 1 to 255 and round again.
/// - Distance: 1 at the start to 255 at the furthest tile, through the doors that can be opened.
/// - DeadEnds: 1 on each.
/// - Chokepoints: 1 on each tile that every way from the start to a goal crosses.
TileGrid overlayValues(const Map &map, Overlay overlay, const Progress &progress = {});

} // namespace warren

#pragma once

// Shapes that a map's art cannot draw, such as a wall one tile thick.

#include "base/progress.h"
#include "model/map.h"

namespace warren {

/// The derived cells of `area` that a fault rule of a visible layer matches.
Mask undrawableTiles(const Map &map, const Rect &area, const Progress &progress = {});

/// The least thickness of wall that the art draws without a fault, across and along; 1 for a map without art.
int thinnestDrawableWall(const Map &map);

/// The kinds that no visible layer tells from another, such as a door that is drawn as floor.
TileTable<bool> disguisedKinds(const Map &map);

} // namespace warren

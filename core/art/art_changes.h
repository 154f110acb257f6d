#pragma once

// How stored art follows the layout.

#include "model/map.h"

namespace warren {

/// The map with another layout of its size. An imported cell is derived from now on if its own tile has
/// changed, or if the rules would now draw something else there. So the rest of the user's art stays as it
/// is.
Map withLayout(Map map, const TileGrid &layout);

/// Leaves every cell of the shape to the rules.
Map withArtReleased(Map map, const Mask &shape);

/// Leaves to the rules those imported cells of the shape that show the layout, such as walls, and keeps the
/// props. It is for art that has been turned or moved, since a wall's face cannot be stood on its head.
Map withArtRefitted(Map map, const Mask &shape);

} // namespace warren

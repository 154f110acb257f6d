#pragma once

// How stored art follows the layout.

#include "model/map.h"

namespace warren {

/// The map with another layout of its size. An imported cell is derived from now on if its own tile has
/// changed, or if the rules would now draw something else there. So the rest of the user's art stays as it
/// is, and so does every stored cell of a locked layer.
Map withLayout(Map map, const TileGrid &layout);

/// A selection carries all layers, so what cuts or pastes one includes those that are locked.
enum class LockedLayers { Spared, Included };

/// Leaves every cell of the shape to the rules.
Map withArtReleased(Map map, const Mask &shape, LockedLayers locked = LockedLayers::Spared);

/// Leaves to the rules those imported cells of the shape that show the layout, such as walls, and keeps the
/// props. It is for art that has been turned or moved, since a wall's face cannot be stood on its head.
Map withArtRefitted(Map map, const Mask &shape);

} // namespace warren

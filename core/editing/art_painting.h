#pragma once

// Hand work on art layers.

#include "art/art_brush.h"
#include "art/layer_rules.h"

namespace warren {

/// `corner` is where a block begins. Like other hand work it is pinned inside a region. Throws if the layer
/// is locked.
Map withArtPainted(Map map, int layer, const Mask &shape, const ArtBrush &brush, Point corner);

/// A painted tile gives way to what the rules draw, and any other to nothing.
Map withArtErased(Map map, int layer, const Mask &shape);
/// Leaves the cells to the rules.
Map withArtReset(Map map, int layer, const Mask &shape);

/// The cells that have the kind of the one at `at`, and store the same.
Mask sameArtShape(const Map &map, int layer, Point at);

/// The topmost tile that a layer shows on a cell.
std::optional<DrawnTile> topTileAt(const Map &map, int layer, Point cell);

/// The same of all visible layers, with the index of its layer.
std::optional<std::pair<int, DrawnTile>> topTileAt(const Map &map, Point cell);

} // namespace warren

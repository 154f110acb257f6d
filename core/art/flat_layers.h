#pragma once

// An art layer for formats that hold one tile a cell.

#include "art/layer_rules.h"
#include "base/progress.h"

namespace warren {

/// Tiles of one layer that have the same shift and opacity, and of which no two share a cell.
struct FlatLayer {
    /// All of them are Imported.
    ArtCells cells;
    Point shift = {};
    double opacity = 1;
};

/// From the bottom up, and at least one. Rules that draw several tiles on a cell, or shift or fade them, give
/// more. Outside `area`, if there is one, they are empty.
List<FlatLayer> flatLayers(const Map &map, const ArtLayer &layer, const Progress &progress = {},
                           const std::optional<Rect> &area = {});

} // namespace warren

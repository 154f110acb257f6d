#pragma once

// Hand work on art layers, and carrying art from one map to another.

#include "model/map.h"

namespace warren {

/// What a tool paints: one tile, a block of several that repeats, or a set to pick from at random.
struct ArtBrush {
    Size size = {1, 1};
    /// Row by row. An empty tile erases, which also hides what the rules draw.
    List<ArtTile> tiles = {ArtTile()};
    bool isRandom = false;
};

/// `corner` is where a block begins. Like other hand work it is pinned inside a region. Throws if the layer
/// is locked.
Map withArtPainted(Map map, int layer, const Mask &shape, const ArtBrush &brush, Point corner);

/// Gives `shape` the stored art of a map of the same size. Its layers are matched by name and its tilesets by
/// their pictures, and those that are missing are added.
Map withArtOf(Map map, const Map &from, const Mask &shape);

} // namespace warren

#pragma once

#include "formats/io/input.h"
#include "formats/tiled/tiled_layers.h"
#include "formats/tiled/tiled_tilesets.h"

namespace warren {

/// What reading the layout of a Tiled map has found.
struct TiledReading {
    const TiledDocument &document;
    const TiledTilesets &tilesets;
    /// From the bottom up.
    const QList<TiledLayer> &tileLayers;
    /// Where the map's tiles lie in the file.
    Rect bounds;
    /// For each object of the file in order, the index of its marker, or -1.
    std::vector<int> markerOfObject;
    /// For each of them, the cells of the file that it made solid.
    QList<QList<Rect>> wallsOfObject;
};

/// Gives a map that was read from Tiled its layers as art, rules that draw new cells like them, and the file
/// itself, so that it can go back whole.
Map withTiledArt(Map map, const TiledReading &reading, Input &input);

} // namespace warren

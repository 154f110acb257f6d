#pragma once

#include "model/transform.h"

namespace warren {

/// Tiles that were picked from a sheet: one, a block that repeats, or a set to pick from at random.
struct ArtBrush {
    Size size = {};
    /// Row by row. Where one is empty, the brush has a hole.
    List<ArtTile> tiles = {};
    bool isRandom = false;

    bool isEmpty() const { return tiles.isEmpty(); }
    ArtTile at(Point p) const { return tiles[p.y() * size.width() + p.x()]; }
    /// Its tiles, each at its offset from the top-left one.
    List<RulePiece> pieces() const;
    ArtBrush turned(Turn turn) const;

    bool operator==(const ArtBrush &) const = default;
};

} // namespace warren

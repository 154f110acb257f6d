#pragma once

#include "model/art.h"
#include "model/export_target.h"
#include "model/marker.h"
#include "model/mask.h"
#include "model/palette.h"
#include "model/recipe.h"
#include "model/skin_choice.h"

namespace warren {

/// A named area with the recipe that filled it. Names are unique in a map, and regions do not overlap.
struct Region {
    Text name;
    Mask mask;
    Recipe recipe;
    /// What a file held that this version does not know.
    UnknownKeys extra = {};

    bool operator==(const Region &) const = default;
};

/// A whole document. It is a value: cheap to copy, and a copy is safe to read on another thread.
/// Every tile is an index into the palette, every marker lies on the map, and every mask has its size.
struct Map {
    Map();
    /// Throws if the size is past the limit.
    explicit Map(Size size, Tile fill = tile::Nothing);
    explicit Map(TileGrid grid, Palette kinds = {});
    WARREN_DECLARE_VALUE(Map);

    TileGrid tiles;
    Palette palette;
    List<Marker> markers;
    MarkerLedger ledger;
    /// Tiles that no generator or filter may change.
    Mask pins;
    /// Tiles that were last changed by hand, and not by a roll. No file stores it.
    Mask drawn;
    List<Region> regions;
    SkinChoice skin;
    Art art;
    List<ExportTarget> exports;
    /// What a file held that this version does not know.
    UnknownKeys extra;

    Size size() const { return tiles.size(); }
    int width() const { return tiles.width(); }
    int height() const { return tiles.height(); }
    Rect rect() const { return tiles.rect(); }

    /// The first start marker.
    std::optional<Point> start() const;
    List<Point> goals() const;
    /// Of several on one tile, the last, which is drawn on top.
    const Marker *markerAt(Point position) const;
    const Region *findRegion(const Text &name) const;

    /// The walkable kinds that take a key: those marked locked, and those that a key names.
    TileTable<bool> lockedKinds() const;

    /// Compares what the maps hold, and not what was drawn by hand, the ids of markers or their ledger.
    bool operator==(const Map &other) const;
};

} // namespace warren

#pragma once

#include "analysis/bit_grid.h"
#include "model/map.h"

namespace warren {

/// Locked kinds whose key is held, by tile.
using KindSet = std::bitset<256>;

/// The kinds that can be entered with these keys.
TileTable<bool> passableKinds(const Map &map, const KindSet &open = {});

struct Key {
    Point position;
    Tile opens;
};

/// The key markers that open some kind of the palette.
List<Key> usefulKeys(const Map &map);

struct KeyOrder {
    /// What can be collected from the start, each kind once, in an order that works.
    List<Key> keys;
    KindSet open;
};

/// For a map whose keys all last, of any size. `given` is open from the outset.
KeyOrder collectKeys(const Map &map, const KindSet &given, const Progress &progress);

} // namespace warren

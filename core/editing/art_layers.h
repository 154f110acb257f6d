#pragma once

// Which tilesets, layers and rules a map has, and carrying those from one map to another.

#include "base/progress.h"
#include "model/map.h"

namespace warren {

/// The index of the tileset, which is added if it is missing. The first sets the size of a cell.
int adoptTileset(Art &art, const ArtTileset &tileset);
/// Its tiles go from the cells and the rules. Throws for one that belongs to the map's Tiled document.
Map withoutTileset(Map map, int tileset);

/// An empty layer at this place, with a number after its name if that is taken. Under the first, the skin
/// goes on showing.
Map withLayerAdded(Map map, int index, const Text &name);

/// Puts rules before those that the layer has, so they draw over them. The layer learns the kinds that they
/// name, and to the others a solid one among those is floor from now on. Once both floor and walls are drawn,
/// the skin is hidden.
Map withRulesAdded(Map map, int layer, const List<ArtRule> &rules);
/// The layer with these rules, and with the kinds that they name among those that it knows.
ArtLayer withRules(ArtLayer layer, const List<ArtRule> &rules);

/// Learns the rules of `layer`, and of each layer that has none, from what they show in `example`. If that is
/// empty, all stored cells are the example. Throws if there is nothing to learn from.
Map withArtLearned(Map map, int layer, const Mask &example, const Progress &progress = {});

/// Gives `shape` the stored art of a map of the same size. Its layers are matched by name and its tilesets by
/// their pictures, and those that are missing are added.
Map withArtOf(Map map, const Map &from, const Mask &shape);
/// Adds the layers of any other map that have rules, without their cells, and the kinds that those know.
/// Throws if it has none.
Map withRulesOf(Map map, const Map &from);

/// The tileset of the map's skin, as layers.
Map withSkinTilesetAsLayers(Map map);

} // namespace warren

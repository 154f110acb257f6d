#pragma once

#include "art/terrain_rules.h"
#include "base/progress.h"
#include "model/map.h"

namespace warren {

/// The layer with the rules of the terrain set that its stored cells are drawn with. It finds which terrain
/// is the floor and which the walls, and which lies over the other. In `sets` the ranks are only names, 0 is
/// no terrain, and no kinds are given. Empty if no set draws most of the layer's edges as they are.
std::optional<ArtLayer> withTerrainsFitted(const Map &map, const ArtLayer &layer,
                                           const List<TerrainSet> &sets, const Progress &progress = {});

} // namespace warren

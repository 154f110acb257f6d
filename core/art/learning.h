#pragma once

// A finished map already says how its layout is drawn. This turns that into rules.

#include "base/progress.h"
#include "model/map.h"

namespace warren {

/// The layer with rules, in place of its own, that draw the map's layout as its stored cells do. The example
/// is every cell at which any layer stores something.
/// - Tiles that vary by chance become weighted variants, and small groups that recur become props.
/// - A tile that is seen once among others becomes nothing, nor do stairs, rails and the like.
/// - A wall that is thinner than any of the example's is a fault, if the layer draws walls.
ArtLayer withRulesLearned(const Map &map, ArtLayer layer, const Progress &progress = {});

} // namespace warren

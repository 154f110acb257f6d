#pragma once

#include "model/map.h"

namespace warren {

/// Throws, listing the names, if there is none.
const Region &regionNamed(const Map &map, const Text &name);
const Region *regionAt(const Map &map, Point position);
/// `stem`, with a number after it if a region has that name.
Text freeRegionName(const Map &map, const Text &stem);

/// Adds a region, in place of any of its name. It takes its tiles from the others.
Map withRegion(Map map, const Region &region);
/// The markers as they stood before the region's last roll moved or added them, unless they have been pinned.
Map withMovesUndone(Map map, const Region &region);
/// Notes on the markers of `before` how far the roll of a region has moved them. All must have their ids.
Map withMovesNoted(Map rolled, const Map &before, const Text &region);
Map withRegionRenamed(Map map, const Text &name, const Text &newName);
/// Forgets a region. Its tiles and markers stay, as plain ones.
Map withRegionBaked(Map map, const Text &name);

} // namespace warren

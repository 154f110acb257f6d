#pragma once

// An object of a Tiled map stays in the map's source, and follows the marker that stands for it.

#include "formats/tiled/marker_objects.h"
#include "model/map.h"

namespace warren {

/// Notes on each object which marker it became, and gives those markers the objects' ids. `markerOfObject`
/// has an index, or -1, for each object in order.
Map withObjectsLinked(Map map, XmlElement &source, const std::vector<int> &markerOfObject);

/// Moves, changes and removes objects as their markers were, and returns objects for the markers that have
/// none. The markers must have their ids. `corner` is the cell of the file at which the map's top-left tile
/// will lie.
QList<XmlElement> updateObjects(XmlElement &source, const Map &map, const MarkerObjects &objects,
                                Point corner);

} // namespace warren

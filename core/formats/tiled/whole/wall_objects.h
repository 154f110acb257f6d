#pragma once

// The objects with which a Tiled map says what is solid follow the layout.

#include "formats/io/output.h"
#include "formats/io/xml_element.h"

namespace warren {

/// Notes on each object which cells it made walls. `wallsOfObject` has those for each object in order.
void noteWallObjects(XmlElement &source, const QList<QList<Rect>> &wallsOfObject);

/// Replaces each such object that now covers open ground by rectangles over its remaining walls, and adds
/// rectangles for new walls that nothing else makes solid. Warns of the layers that it changes, and of those
/// that may need it and cannot have it. The tile layers and all other objects must be up to date. `corner` is
/// the cell of the file at which the map's top-left tile lies.
void updateWallObjects(XmlElement &tiled, const Map &map, Point corner, Output &out);

} // namespace warren

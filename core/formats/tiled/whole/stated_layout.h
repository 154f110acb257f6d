#pragma once

#include "formats/io/output.h"
#include "formats/io/xml_element.h"

namespace warren {

/// The layout that opening a Tiled map, which is about to be written to `out`, would give to the cells of
/// `map`. It has a palette of its own. `corner` is the cell of the file at which the map's top-left tile
/// lies.
Map statedLayout(const XmlElement &tiled, const Map &map, Point corner, const Output &out);

/// Whether two maps of one size have kinds with the same ids on all tiles.
bool haveSameLayout(const Map &one, const Map &other);

} // namespace warren

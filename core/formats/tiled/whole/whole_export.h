#pragma once

#include "formats/io/output.h"
#include "formats/io/xml_element.h"

namespace warren {

/// Whether an export shows the map's art layers, and not a skin.
bool exportsArtLayers(const Map &map, const Output &out);

/// A map with art layers as Tiled's XML, in which only the keys of JSON are still noted. One that came from
/// Tiled is its source, changed only where the map has changed. Images that cannot be linked are written
/// beside the file.
XmlElement tiledMapOf(const Map &map, Output &out);

/// Without even those notes.
void writeWholeTmx(const Map &map, Output &out);

} // namespace warren

#pragma once

#include "formats/art_files.h"
#include "formats/io/image_files.h"
#include "formats/io/xml_element.h"

#include <QDir>

namespace warren {

/// A tileset's element, whose paths start at `folder`.
ArtTileset artTilesetOf(const XmlElement &tileset, const QDir &folder, ImageFiles &images);

/// Its Wang sets, and its terrains from before Tiled 1.5. `index` is the tileset's in the map.
QList<ColoredTerrains> terrainSetsOf(const XmlElement &tileset, int index);

} // namespace warren

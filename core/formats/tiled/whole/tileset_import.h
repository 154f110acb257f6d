#pragma once

#include "art/terrain_rules.h"
#include "formats/io/image_files.h"
#include "formats/io/xml_element.h"

#include <QDir>

namespace warren {

/// A tileset's element, whose paths start at `folder`.
ArtTileset artTilesetOf(const XmlElement &tileset, const QDir &folder, ImageFiles &images);

/// Its Wang sets, and its terrains from before Tiled 1.5. The ranks of their tiles are Tiled's colours, with
/// 0 for none, and no kinds are given yet. `index` is the tileset's in the map.
QList<TerrainSet> terrainSetsOf(const XmlElement &tileset, int index);

} // namespace warren

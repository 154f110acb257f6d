#pragma once

#include "formats/io/output.h"
#include "formats/io/xml_element.h"

#include <QDir>

namespace warren {

/// Gives a Tiled map, whose paths start at `folder`, an element for each tileset. One that it has keeps its
/// links if their files are there. Returns the first global id of each, and then the first that is free.
std::vector<quint32> updateTilesets(XmlElement &tiled, const Art &art, const QDir &folder, Output &out);

/// After the others, and before the layers.
void addTileset(XmlElement &tiled, const XmlElement &tileset);

} // namespace warren

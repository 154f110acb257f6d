#pragma once

#include "formats/engines/tile_atlas.h"

/// What the text scenes of Godot 3 and Godot 4 have in common.
namespace warren {

/// A string literal.
QByteArray godotString(const QString &text);

/// The scene's root node, named after the file.
void writeGodotRoot(Output &out);

/// A node for each marker, in the group of its type, with its type, name and properties as metadata.
void writeGodotMarkers(const Map &map, const TileAtlas &atlas, int godotVersion, Output &out);

} // namespace warren

#pragma once

#include "formats/engines/godot_scene.h"

namespace warren {

/// A node for each marker, in the group of its type, with its type, name and typed properties as metadata. An
/// area has an Area2D under it, and a marker that blocks the way a StaticBody2D.
void writeGodotMarkers(const Map &map, const TileAtlas &atlas, int godotVersion, Output &out,
                       const GodotIds &ids = {});

} // namespace warren

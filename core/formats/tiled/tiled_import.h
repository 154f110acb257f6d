#pragma once

#include "formats/io/input.h"
#include "formats/tiled/tiled_document.h"

namespace warren {

List<Parameter> tiledReadOptions();

/// The visible tile layers, or the one that the option names, flattened, with the objects as markers; or with
/// the option layers=keep, the whole map.
/// Tilesets and templates are refused by name.
Map readTiledMap(const TiledDocument &document, Input &input);

} // namespace warren

#pragma once

#include "formats/io/options.h"
#include "formats/io/output.h"
#include "model/map.h"

/// The options of the formats that hold art.
namespace warren {

/// `tile`. With a default of 0, it stands for the size of the art itself.
Parameter tileOption(int defaultPixels);
Parameter skinOption();
/// Those two, and what may be drawn over the tiles.
List<Parameter> pictureOptions();

/// Warns of the names and letters that a picture with those options leaves out. `haveRoom` is whether its
/// tiles are large enough for any.
void warnOfMissingLabels(const Map &map, bool haveRoom, Output &out);

/// The map in the skin that the options ask for.
Map reskinned(Map map, const Options &options);
/// Whether the map has art layers, and no skin is asked for in their place.
bool exportsArtLayers(const Map &map, const Output &out);
int tilePixels(const Map &map, const Options &options);
/// The option `tile` of a picture. Unless it is given, art layers keep their own size.
int pictureTilePixels(const Map &map, const Output &out);
/// That size. Empty for a map without art layers.
std::optional<int> artTilePixels(const Map &map);

} // namespace warren

#pragma once

#include "formats/codec.h"

namespace warren {

/// The keyword of the text chunk in which a PNG states its tile size.
constexpr QByteArrayView pngTileKeyword("Tile size");

/// For a picture of any format.
Map readPicture(Input &input);
List<Parameter> pictureReadOptions();

} // namespace warren

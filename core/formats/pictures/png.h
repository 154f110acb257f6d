#pragma once

#include "formats/codec.h"

namespace warren {

/// The keyword of the text chunk in which a PNG states its tile size.
constexpr QByteArrayView pngTileKeyword("Tile size");

Map readPngPicture(Input &input);

} // namespace warren

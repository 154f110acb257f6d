#pragma once

#include "formats/io/output.h"

namespace warren {

/// For a format that holds only the tile layers of a map from Tiled: warns of its visible image layers and
/// tile objects.
void warnOfUnshownPictures(const Art &art, Output &out);

} // namespace warren

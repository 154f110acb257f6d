#pragma once

#include "base/text.h"
#include "render/image.h"

namespace warren {

/// One of markerIcons(), 16 pixels a side on a transparent ground. Empty for any other name.
Image markerIcon(const Text &name, Pixel color);

} // namespace warren

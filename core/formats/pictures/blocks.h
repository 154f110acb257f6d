// Pictures in which every tile is a block of pixels.
#pragma once

#include "base/progress.h"
#include "formats/pictures/ruling.h"
#include "render/image.h"

namespace warren {

struct Blocks {
    /// A pixel a tile.
    Image tiles;
    Ruling columns, rows;
    /// How many are part dark and part light, as they are where the blocks were cut in the wrong places.
    qint64 unclear = 0;
};

/// The largest size whose grid holds every change between light and dark.
int exactTileSize(const Image &image);

/// Squares of a whole number of pixels, from the top-left corner on.
Blocks cutIntoBlocks(const Image &image, int size, const Progress &progress);

/// For a picture that was scaled, smoothed or given a margin. Empty if its edges keep to no grid.
std::optional<Blocks> fitBlocks(const Image &image, const Progress &progress);

} // namespace warren

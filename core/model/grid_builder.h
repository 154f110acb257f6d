#pragma once

#include "base/progress.h"
#include "model/tile_grid.h"

#include <functional>

namespace warren {

/// A grid whose rows `fill` makes, in order from the top. Each row starts as `nothing`. Throws if the size
/// is past the limit.
TileGrid buildGrid(std::int64_t width, std::int64_t height, const Progress &progress,
                   const std::function<void(int y, std::span<Tile> row)> &fill);

} // namespace warren

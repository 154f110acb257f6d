#include "model/grid_builder.h"

#include "model/input_limits.h"

#include <vector>

namespace warren {

TileGrid buildGrid(std::int64_t width, std::int64_t height, const Progress &progress,
                   const std::function<void(int, std::span<Tile>)> &fill) {
    TileGrid grid(limits::checkedMapSize(width, height));
    std::vector<Tile> band;
    for (int top = 0; top < grid.height(); top += Chunk::side) {
        progress.report(double(top) / grid.height());
        const int rows = std::min(Chunk::side, grid.height() - top);
        band.assign(size_t(width * rows), 0);
        for (int y = 0; y < rows; ++y)
            fill(top + y, std::span(band).subspan(size_t(y * width), size_t(width)));
        grid.write({0, top, grid.width(), rows}, band.data(), width);
    }
    return grid;
}

} // namespace warren

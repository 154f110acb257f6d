// Thick walls. A solid tile is thick if it lies in a square of solid tiles whose side is the wall thickness,
// and a sliver otherwise.
#pragma once

#include "common/tile_array.h"

#include <functional>

namespace warren::plugins {

/// The greatest thickness, and the margin that an algorithm with this parameter needs.
inline constexpr int thickestWall = 8;

inline warren_param wallThicknessParam(const char *help) {
    return integerParam("wall_thickness", "Wall thickness", help, "1", 1, thickestWall);
}

/// Takes any position. What lies beyond the map or the margin is solid.
inline bool isSolid(const Job &job, Point tile) {
    return !areaOf(job).grown(job->margin).contains(tile) || !job.walkable(tile.x, tile.y);
}

/// The row or column of a rectangle's tiles that lies furthest in a direction.
inline Rect edgeOf(Rect tiles, int direction) {
    if (direction % 2 == 0)
        return {direction == WARREN_EAST ? tiles.right() - 1 : tiles.x, tiles.y, 1, tiles.height};
    return {tiles.x, direction == WARREN_SOUTH ? tiles.bottom() - 1 : tiles.y, tiles.width, 1};
}

/// The tiles up to `depth` from a rectangle that lie level with its edge in a direction, or beyond that edge.
inline Rect surroundingsAhead(Rect tiles, int direction, int depth) {
    const Rect edge = edgeOf(tiles, direction), all = edge.grown(depth);
    const auto [first, second] = all.split(direction % 2 == 0, direction < 2 ? depth : depth + 1);
    return direction < 2 ? second : first;
}

/// For each tile of the area and the margin, the side of the largest square that has its top-left corner
/// there and all of whose tiles suit, up to 255.
TileArray<uint8_t> largestSquares(Job &job, const std::function<bool(Point)> &suits);

/// Turns slivers into floor.
class SliverRemover {
public:
    SliverRemover(Job &job, int thickness) : m_job(job), m_thickness(thickness), m_spared(job) {}

    /// Makes `remove` ignore the slivers and the diagonal contacts that are there now.
    void sparePresent();

    /// Opens slivers, and a corner where new floor touches other floor only diagonally. It leaves a tile
    /// that is not writable, would leak, is beside a locked door or would be a pocket of its own.
    void remove(uint8_t floor, uint8_t wall);

private:
    std::vector<Point> slivers() const;
    bool mayOpen(Point tile) const;
    void open(Point tile, uint8_t floor, uint8_t wall);
    bool openCorners(uint8_t floor, uint8_t wall);

    Job &m_job;
    int m_thickness;
    TileArray<bool> m_spared;
};

} // namespace warren::plugins

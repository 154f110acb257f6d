#include "common/thickness.h"

#include "common/flood.h"
#include "common/walls.h"

namespace warren::plugins {

TileArray<uint8_t> largestSquares(Job &job, const std::function<bool(Point)> &suits) {
    const Rect window = areaOf(job).grown(job->margin);
    TileArray<uint8_t> squares(job);
    const auto sideAt = [&](Point tile) { return window.contains(tile) ? int(squares[tile]) : 0; };
    for (int y = window.bottom() - 1; y >= window.y; --y) {
        job.keepAlive();
        for (int x = window.right() - 1; x >= window.x; --x) {
            if (suits({x, y}))
                squares[Point(x, y)] =
                    1 + std::min({sideAt({x + 1, y}), sideAt({x, y + 1}), sideAt({x + 1, y + 1}), 254});
        }
    }
    return squares;
}

/// Those of the area, in reading order.
std::vector<Point> SliverRemover::slivers() const {
    const auto squares = largestSquares(m_job, [&](Point tile) { return !m_job.walkable(tile.x, tile.y); });
    std::vector<Point> found;
    // For each column, the first row that is not covered by the squares seen so far.
    std::vector<int> coveredUntil(m_job->width, 0);
    for (int y = 1 - m_thickness; y < m_job->height; ++y) {
        m_job.keepAlive();
        for (int x = 1 - m_thickness, squareEnd = 0; x < m_job->width; ++x) {
            if (squares[Point(x, y)] >= m_thickness)
                squareEnd = x + m_thickness;
            if (x < 0)
                continue;
            if (x < squareEnd)
                coveredUntil[x] = y + m_thickness;
            if (y >= coveredUntil[x] && !m_job.walkable(x, y))
                found.emplace_back(x, y);
        }
    }
    return found;
}

void SliverRemover::sparePresent() {
    forEachTile(m_job, [&](int x, int y) { m_spared[Point(x, y)] = m_job.walkable(x, y); });
    for (const Point tile : slivers())
        m_spared[tile] = true;
}

bool SliverRemover::mayOpen(Point tile) const {
    return m_job.canOpen(tile.x, tile.y) && !m_job.walkable(tile.x, tile.y) && !m_spared[tile] &&
           !besideLock(m_job, tile) && walkableSides(m_job, tile) != 0;
}

void SliverRemover::open(Point tile, uint8_t floor, uint8_t wall) {
    m_job.set(tile.x, tile.y, floor);
    wallIn(m_job, tile, wall);
}

/// Returns whether it opened any.
bool SliverRemover::openCorners(uint8_t floor, uint8_t wall) {
    bool opened = false;
    forEachTile(m_job, [&](int x, int y) {
        if (!m_job.walkable(x, y) || !m_job.writable(x, y) || m_spared[Point(x, y)])
            return;
        for (int side = 0; side < 4; ++side) {
            const Point tile(x, y), first = tile + sides[side], second = tile + sides[(side + 1) % 4];
            if (isSolid(m_job, tile + around[4 + side]) || !isSolid(m_job, first) || !isSolid(m_job, second))
                continue;
            if (const Point corner = mayOpen(first) ? first : second; mayOpen(corner)) {
                open(corner, floor, wall);
                opened = true;
            }
        }
    });
    return opened;
}

void SliverRemover::remove(uint8_t floor, uint8_t wall) {
    if (!isWalkableKind(m_job, floor))
        return;
    // A sliver is part of no square, so opening it makes no other. Opening a corner may.
    do {
        const std::vector<Point> found = slivers();
        const TileArray<bool> isSliver(m_job);
        for (const Point tile : found)
            isSliver[tile] = true;
        flood(m_job, found, [&](Point tile, int) {
            if (!isSliver[tile] || !mayOpen(tile))
                return false;
            open(tile, floor, wall);
            return true;
        });
    } while (openCorners(floor, wall));
    m_job.step();
}

} // namespace warren::plugins

#pragma once

#include "solvers/grid.h"

namespace warren::plugins {

/// Follows `directionAt(tile)`, the direction in which each tile was entered, back to the start.
template <typename DirectionAt>
Path pathBack(Job &job, Point start, Point end, DirectionAt directionAt) {
    Path path;
    for (Point tile = end; tile != start; tile = tile - around[directionAt(tile)]) {
        path.add(tile);
        job.tick();
    }
    path.add(start);
    path.reverse();
    return path;
}

/// Which tiles a search has reached and from where, in a byte a tile. The byte also holds the number of
/// the search, so that only one search in 31 has to clear them.
class Trail {
public:
    explicit Trail(const Job &job) : m_bytes(job) {}

    void begin() {
        m_search += 8;
        if (m_search > 255) {
            m_bytes.clear();
            m_search = 8;
        }
    }

    bool reached(int index) const { return m_bytes[index] >= m_search; }
    /// In which a reached tile was entered.
    int direction(int index) const { return m_bytes[index] & 7; }
    void reach(int index, int direction) { m_bytes[index] = m_search | direction; }

    /// A bit for each of the four directions in which the neighbour has been reached.
    unsigned reachedSides(int index, int stride) const {
        return unsigned(reached(index + 1)) | unsigned(reached(index + stride)) << 1 |
               unsigned(reached(index - 1)) << 2 | unsigned(reached(index - stride)) << 3;
    }

    Path path(Job &job, Point start, Point end) const {
        return pathBack(job, start, end, [&](Point tile) { return m_bytes[tile] & 7; });
    }

private:
    TileArray<uint8_t> m_bytes;
    int m_search = 0;
};

} // namespace warren::plugins

#pragma once

#include "solvers/trail.h"

namespace warren::plugins {

/// The best known way to each tile: its length, its last direction and whether it is final, packed into
/// 8 bytes. Each search gives its values a lower prefix than the one before, so that old ones read as
/// too long and nothing needs clearing.
class Distances {
public:
    explicit Distances(const Job &job) : m_packed(job) {
        if (isBatch(job))
            m_packed.clear(); // Memory comes much faster in order than page by page.
    }

    void begin(int start) {
        if (m_prefix == 0) {
            m_packed.clear();
            m_prefix = firstPrefix;
        }
        m_prefix -= prefixUnit;
        improve(start, 0, 0);
    }

    /// Records a way to a tile, if it is shorter than the known one.
    bool improve(int index, Length length, int direction) {
        const uint64_t offered = m_prefix | length << 4;
        if ((offered | 15) >= read(index))
            return false;
        m_packed[index] = ~(offered | direction);
        return true;
    }

    /// Makes a reached tile's way final. False if it was already.
    bool settle(int index) {
        const bool fresh = !(read(index) & settled);
        m_packed[index] &= ~settled;
        return fresh;
    }

    bool reached(int index) const { return read(index) < m_prefix + prefixUnit; }
    Length length(int index) const { return (read(index) & (prefixUnit - 1)) >> 4; }
    int direction(int index) const { return int(read(index) & 7); }

    Path path(Job &job, const Grid &grid, Point start, Point end) const {
        return pathBack(job, start, end, [&](Point tile) { return direction(grid.indexOf(tile)); });
    }

private:
    static constexpr uint64_t settled = 8, prefixUnit = uint64_t(1) << 57, firstPrefix = 127 * prefixUnit;

    // Values are stored inverted, so that untouched memory reads as the longest.
    uint64_t read(int index) const { return ~m_packed[index]; }

    TileArray<uint64_t> m_packed;
    uint64_t m_prefix = firstPrefix;
};

} // namespace warren::plugins

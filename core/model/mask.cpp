#include "model/mask.h"

#include <cstring>
#include <numeric>

namespace warren {

Mask Mask::where(const TileGrid &tiles, const TileTable<bool> &table) {
    TileTable<Tile> bits;
    std::ranges::copy(table, bits.begin());
    return Mask(tiles.mapped(bits));
}

bool Mask::has(const Rect &area, bool in) const {
    bool found = false;
    m_grid.forEachChunkUnlike(!in, area, [&](int column, int row, const Rect &part) {
        if (found)
            return;
        if (const auto uniform = m_grid.chunk(column, row).uniform())
            found = bool(*uniform) == in;
        else
            m_grid.forEachSpan(part, [&](Point, std::span<const Tile> tiles) {
                found = found || std::memchr(tiles.data(), in, tiles.size());
            });
    });
    return found;
}

Rect Mask::bounds() const {
    Rect bounds;
    m_grid.forEachChunkUnlike(0, m_grid.rect(), [&](int, int, const Rect &part) {
        if (!bounds.contains(part))
            forEachRect(part, [&](const Rect &rect) { bounds |= rect; });
    });
    return bounds;
}

std::int64_t Mask::count() const {
    std::int64_t count = 0;
    m_grid.forEachChunk(m_grid.rect(), [&](int column, int row, const Rect &part) {
        if (const auto uniform = m_grid.chunk(column, row).uniform())
            count += *uniform * part.width() * part.height();
        else
            m_grid.forEachSpan(part, [&](Point, std::span<const Tile> tiles) {
                count += std::accumulate(tiles.begin(), tiles.end(), 0);
            });
    });
    return count;
}

Mask Mask::operator|(const Mask &other) const {
    return Mask(blend(m_grid, other.m_grid, other));
}

Mask Mask::operator&(const Mask &other) const {
    return Mask(blend(other.m_grid, m_grid, other));
}

Mask Mask::operator-(const Mask &other) const {
    return Mask(blend(m_grid, TileGrid(size()), other));
}

TileGrid blend(TileGrid under, const TileGrid &over, const Mask &mask) {
    for (int band = 0; band < mask.grid().chunkRows(); ++band) {
        if (mask.grid().bandUniform(band) == 1) {
            under.shareBand(band, over);
            continue;
        }
        mask.grid().forEachChunkUnlike(0, {0, band * Chunk::side, under.width(), Chunk::side},
                                       [&](int column, int row, const Rect &part) {
                                           const Chunk &bits = mask.grid().chunk(column, row);
                                           if (bits.uniform())
                                               under.shareChunk(column, row, over);
                                           else
                                               under.write(part, over.chunk(column, row).row(0), Chunk::side,
                                                           bits.row(0));
                                       });
    }
    return under;
}

} // namespace warren

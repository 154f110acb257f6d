#pragma once

#include "model/tile_grid.h"

namespace warren {

/// A set of tiles: a selection, the pins, a region. Masks that are combined must have the same size.
class Mask {
public:
    Mask() = default;
    explicit Mask(Size size, bool all = false) : m_grid(size, all) {}
    Mask(Size size, const Rect &area) : m_grid(size) { set(area, true); }
    /// Every tile of `grid` must be 0 or 1.
    explicit Mask(TileGrid grid) : m_grid(std::move(grid)) {}

    /// The tiles for which the table says true.
    static Mask where(const TileGrid &tiles, const TileTable<bool> &table);

    /// 1 in the set, 0 outside it.
    const TileGrid &grid() const { return m_grid; }
    Size size() const { return m_grid.size(); }

    bool contains(Point p) const { return m_grid.contains(p) && m_grid.at(p); }
    void set(const Rect &area, bool in) { m_grid.fill(area, in); }
    void set(Point p, bool in) {
        if (m_grid.contains(p))
            m_grid.set(p, in);
    }

    bool isEmpty() const { return !has(m_grid.rect(), true); }
    bool intersects(const Rect &area) const { return has(area, true); }
    bool covers(const Rect &area) const { return !has(area, false); }
    bool isFull() const { return covers(m_grid.rect()); }
    Rect bounds() const;
    std::int64_t count() const;

    Mask operator|(const Mask &other) const;
    Mask operator&(const Mask &other) const;
    Mask operator-(const Mask &other) const;
    Mask operator~() const { return Mask(size(), true) - *this; }
    bool operator==(const Mask &other) const = default;

    /// Calls visit(Rect) for rectangles that together are the set.
    template <typename Visit>
    void forEachRect(const Rect &area, Visit visit) const {
        m_grid.forEachChunkUnlike(0, area, [&](int column, int row, const Rect &part) {
            if (m_grid.chunk(column, row).uniform()) {
                visit(part);
                return;
            }
            m_grid.forEachSpan(part, [&](Point first, std::span<const Tile> tiles) {
                for (auto begin = std::find(tiles.begin(), tiles.end(), 1); begin != tiles.end();) {
                    const auto end = std::find(begin, tiles.end(), 0);
                    visit(Rect(first.x() + int(begin - tiles.begin()), first.y(), int(end - begin), 1));
                    begin = std::find(end, tiles.end(), 1);
                }
            });
        });
    }

private:
    bool has(const Rect &area, bool in) const;

    TileGrid m_grid;
};

/// `over` where the mask is set, `under` elsewhere. All three have the same size.
TileGrid blend(TileGrid under, const TileGrid &over, const Mask &mask);

} // namespace warren

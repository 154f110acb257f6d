#include "editor/scene/outline_painter.h"

#include <cstring>

namespace warren::editor {
namespace {

/// The part of a mask that is in view, a byte a cell, with an empty or out-of-view ring around it.
struct Cells {
    QRect area;
    std::vector<Tile> values;

    Tile *row(int y) { return values.data() + qsizetype(y - area.top()) * area.width(); }
};

QRect cellsOf(const QRect &tiles, int level) {
    return {QPoint(tiles.left() >> level, tiles.top() >> level),
            QPoint(tiles.right() >> level, tiles.bottom() >> level)};
}

Cells visibleCells(const Surface &surface, const TileGrid &grid) {
    const int level = surface.view.level(), margin = 2 << level;
    const QRect visible = surface.view.tilesIn(surface.size).adjusted(-margin, -margin, margin, margin);
    QRect occupied;
    grid.forEachChunkUnlike(0, visible, [&](int, int, const QRect &part) { occupied |= part; });
    if (occupied.isEmpty())
        return {};
    Cells cells{cellsOf(occupied, level).adjusted(-1, -1, 1, 1)};
    cells.values.resize(size_t(cells.area.width()) * cells.area.height());
    grid.forEachChunkUnlike(0, occupied, [&](int column, int row, const QRect &part) {
        const Chunk &chunk = grid.chunk(column, row);
        const QRect covered = cellsOf(part, level);
        for (int y = covered.top(); y <= covered.bottom(); ++y) {
            const Tile *in = chunk.row((y << level) % Chunk::side) + (covered.left() << level) % Chunk::side;
            Tile *out = cells.row(y) + covered.left() - cells.area.left();
            if (level == 0 || chunk.uniform())
                std::copy_n(in, covered.width(), out);
            else
                for (int x = 0; x < covered.width(); ++x)
                    out[x] = in[x << level];
        }
    });
    return cells;
}

} // namespace

std::optional<DrawnOutline> drawOutline(const Surface &surface, const Outline &outline) {
    Cells cells = visibleCells(surface, outline.tiles.grid());
    const int side = surface.view.cell(), count = cells.area.width();
    const int width = side < 4 ? 1 : int(std::lround(outline.width * surface.ratio));
    const int dash = int(std::lround(5 * surface.ratio));
    const QPoint origin = surface.view.origin;
    QRect covered;
    // `corner` is a point between pixels, which the line straddles.
    const auto stroke = [&](QPoint corner, int across, int down) {
        const QRect rect = QRect(corner - QPoint(width / 2, width / 2), QSize(across + width, down + width)) &
                           surface.rect();
        covered |= rect;
        for (int y = rect.top(); y <= rect.bottom(); ++y)
            for (int x = rect.left(); x <= rect.right(); ++x)
                *surface.at(x, y) = outline.gaps && (x + y) / dash % 2 ? outline.gaps : outline.color;
    };

    std::optional<QPoint> first;
    for (int y = cells.area.top() + 1; y <= cells.area.bottom(); ++y) {
        const Tile *row = cells.row(y), *above = cells.row(y - 1);
        const auto corner = [&](qsizetype x) {
            return QPoint(cells.area.left() + int(x), y) * side - origin;
        };
        if (std::memcmp(row, above, size_t(count)) != 0)
            for (int x = 0; x < count; ++x)
                if (row[x] != above[x])
                    stroke(corner(x), side, 0);
        for (const Tile *edge = row;
             (edge = static_cast<const Tile *>(std::memchr(edge, !*edge, size_t(row + count - edge))));) {
            stroke(corner(edge - row), 0, side);
            first = first.value_or(corner(edge - row));
        }
    }
    if (!first)
        return {};
    return DrawnOutline{*first, std::max(covered.width(), covered.height())};
}

} // namespace warren::editor

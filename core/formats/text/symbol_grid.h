#pragma once

#include "formats/text/row_reader.h"

namespace warren {

/// A map as it is written, before anything is known of what its symbols mean.
struct SymbolGrid {
    /// Each tile is an index into `symbols`.
    TileGrid cells;
    /// The first is a space, which stands for all that is blank.
    QStringList symbols = {" "};
    TileTable<qint64> counts{};
    /// All but the blank margins.
    Rect ink;
    bool isTable = false;

    QStringList inkedSymbols() const { return symbols.sliced(1); }
    /// Of the cells within `ink`.
    qint64 count(const QString &symbol) const;
    /// How often each symbol lies on the border of an area.
    TileTable<qint64> borderCounts(const Rect &area) const;
};

/// A symbol for each.
QStringList eachGlyph(std::u32string_view glyphs);

/// Where the tiles stand in each line.
struct TileColumns {
    size_t first = 0;
    size_t count = 0;
    size_t step = 1;
};

/// A row a line. Short lines are filled up with blanks. Throws past the limits of size and kinds.
SymbolGrid readSymbolGrid(std::span<const Line> lines, RowReader &reader, TileColumns columns,
                          const Progress &progress);

} // namespace warren

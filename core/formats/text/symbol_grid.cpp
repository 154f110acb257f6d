#include "formats/text/symbol_grid.h"

#include "model/grid_builder.h"
#include "model/input_limits.h"

namespace warren {

qint64 SymbolGrid::count(const QString &symbol) const {
    const qsizetype index = symbols.indexOf(symbol);
    if (index != 0)
        return index < 0 ? 0 : counts[size_t(index)];
    return counts[0] - qint64(cells.width()) * cells.height() + qint64(ink.width()) * ink.height();
}

TileTable<qint64> SymbolGrid::borderCounts(const Rect &area) const {
    TileTable<qint64> border{};
    for (int y = area.top(); y <= area.bottom(); ++y) {
        const bool isWholeRow = y == area.top() || y == area.bottom() || area.width() == 1;
        for (int x = area.left(); x <= area.right(); x += isWholeRow ? 1 : area.width() - 1)
            ++border[cells.at({x, y})];
    }
    return border;
}

QStringList eachGlyph(std::u32string_view glyphs) {
    QStringList symbols;
    for (const char32_t glyph : glyphs)
        symbols << glyphText(glyph);
    return symbols;
}

SymbolGrid readSymbolGrid(std::span<const Line> lines, RowReader &reader, TileColumns columns,
                          const Progress &progress) {
    SymbolGrid grid{.isTable = reader.readsTable()};
    std::vector<std::int16_t> indexes(size_t(std::numeric_limits<Symbol>::max()) + 1, -1);
    indexes[blankSymbol] = 0;
    const auto isInk = [](Tile index) { return index != 0; };
    grid.cells =
        buildGrid(qint64(columns.count), std::ssize(lines), progress, [&](int y, std::span<Tile> row) {
            const Line &line = lines[size_t(y)];
            const std::span<const Symbol> symbols = reader.read(line);
            for (size_t x = 0, at = columns.first; x < row.size(); ++x, at += columns.step) {
                const Symbol symbol = at < symbols.size() ? symbols[at] : blankSymbol;
                if (indexes[symbol] < 0) {
                    if (grid.symbols.size() == limits::kinds)
                        line.fail(Tr::tr("Too many different cells: the limit is %1 kinds a map.")
                                      .arg(limits::kinds));
                    indexes[symbol] = std::int16_t(grid.symbols.size());
                    grid.symbols << reader.text(symbol);
                }
                row[x] = Tile(indexes[symbol]);
                ++grid.counts[row[x]];
            }
            const auto left = int(std::ranges::find_if(row, isInk) - row.begin());
            const auto right = int(row.rend() - std::find_if(row.rbegin(), row.rend(), isInk));
            if (left < right)
                grid.ink |= Rect(left, y, right - left, 1);
        });
    return grid;
}

} // namespace warren

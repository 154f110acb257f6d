#pragma once

#include "formats/text/cell_table.h"

#include <QHash>

namespace warren {

/// The number of a glyph or a cell, in the order in which a RowReader first met it.
using Symbol = std::uint16_t;
/// A space, or an empty cell.
constexpr Symbol blankSymbol = 0;

/// Cuts lines into symbols: the cells of a table if it is given one, and otherwise characters as people see
/// them, so that an emoji is one whatever follows it.
class RowReader {
public:
    explicit RowReader(std::optional<CellTable> table = {});

    bool readsTable() const { return m_table.has_value(); }
    /// Good until the next call. Throws if the line is past the limit of the map size.
    std::span<const Symbol> read(const Line &line);
    const QString &text(Symbol symbol) const { return m_texts[symbol]; }

private:
    void readCells(const Line &line);
    void readCharacters(const Line &line);
    Symbol symbolOf(QString text, const Line &line);

    std::optional<CellTable> m_table;
    QStringList m_texts;
    QHash<QString, Symbol> m_symbols;
    /// By code point, or by the bytes of a short cell: nearly every symbol is found here. -1 if not met yet.
    std::vector<int> m_quick;
    std::vector<Symbol> m_row;
};

/// The part of a row from its first symbol to its last that is not blank.
std::span<const Symbol> inkOf(std::span<const Symbol> row);

} // namespace warren

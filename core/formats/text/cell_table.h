#pragma once

#include "formats/io/input.h"
#include "formats/io/lines.h"

namespace warren {

/// Lines of cells between commas, semicolons, tabs or spaces, as spreadsheets and programs write them.
class CellTable {
public:
    /// Tells the separator from the first lines.
    explicit CellTable(std::span<const Line> lines);

    /// Without quotes, brackets, padding and a zero fraction. They are good until the next call.
    std::span<const std::string_view> cells(const Line &line);
    /// The same without the empty cells at the end.
    std::span<const std::string_view> filledCells(const Line &line);
    /// Whether only spaces separate the cells.
    bool isSpaced() const { return m_separator == ' '; }

private:
    char m_separator = ' ';
    std::vector<std::string_view> m_cells;
};

/// Whether most of the cells are whole numbers.
bool isNumberRow(std::span<const std::string_view> cells);

/// Whether the first lines of a file are mostly rows of several short cells.
bool looksLikeTable(std::span<const Line> firstLines);

} // namespace warren

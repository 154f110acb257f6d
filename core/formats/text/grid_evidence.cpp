#include "formats/text/grid_evidence.h"

#include "analysis/areas.h"

#include <numeric>

namespace warren {

GridEvidence::GridEvidence(const SymbolGrid &grid, Progress progress)
    : m_grid(grid), m_progress(std::move(progress)), m_border(grid.borderCounts(grid.ink)),
      m_borderLength(std::accumulate(m_border.begin(), m_border.end(), qint64(0))) {}

double GridEvidence::borderShare(const QString &symbol) const {
    const qsizetype index = m_grid.symbols.indexOf(symbol);
    return index < 0 || m_borderLength == 0 ? 0 : double(m_border[size_t(index)]) / double(m_borderLength);
}

QString GridEvidence::rim() const {
    const qint64 area = qint64(m_grid.ink.width()) * m_grid.ink.height();
    for (const QString &symbol : m_grid.inkedSymbols())
        if (area > m_borderLength && m_grid.count(symbol) < area && borderShare(symbol) >= 0.8)
            return symbol;
    return {};
}

bool GridEvidence::liesLikeFloor(const QString &symbol) const {
    const qint64 count = m_grid.count(symbol);
    const qint64 inside = qint64(m_grid.ink.width() - 2) * (m_grid.ink.height() - 2);
    if (inside > 2 && count * 10 >= inside * 9)
        return true;
    if (std::min(m_grid.ink.width(), m_grid.ink.height()) < 5 ||
        count * 4 < qint64(m_grid.ink.width()) * m_grid.ink.height())
        return false;
    const BitGrid cells = cellsOf({symbol});
    if (largestArea(cells, m_progress)->size * 10 < count * 9)
        return false;
    QStringList others = m_grid.symbols;
    others.removeOne(symbol);
    const std::optional<Area> inner = largestArea(enclosedCellsOf(others), m_progress);
    if (inner && inner->size * 2 >= count)
        return false;
    // The outer wall of a maze that stands in a margin has a gap for the way in and one for the way out.
    const Rect bounds = cells.toMask().bounds();
    const qint64 gaps = 2 * qint64(bounds.width() + bounds.height() - 2) -
                        m_grid.borderCounts(bounds)[size_t(m_grid.symbols.indexOf(symbol))];
    return gaps > 2 || (gaps > 0 && std::min(bounds.width(), bounds.height()) < 7);
}

bool GridEvidence::isScattered(const QString &symbol) const {
    BitGrid cells = cellsOf({symbol});
    qint64 alone = 0;
    cells.drain([&](BitGrid::Index first) { alone += takeArea(cells, first, m_progress).size == 1; });
    return alone * 2 > m_grid.count(symbol);
}

bool GridEvidence::enclosesBlanksBeside(const QStringList &symbols) const {
    const BitGrid wanted = cellsOf(symbols);
    BitGrid blanks = enclosedCellsOf({" "});
    bool touches = false;
    blanks.drain([&](BitGrid::Index index) {
        blanks.take(index);
        touches = touches || std::ranges::any_of(blanks.neighbours(index),
                                                 [&](BitGrid::Index each) { return wanted.test(each); });
    });
    return touches;
}

bool GridEvidence::hasBlanksBeside(const QString &symbol) const {
    constexpr int sampleRows = 512;
    const auto index = char(m_grid.symbols.indexOf(symbol));
    std::string row(size_t(m_grid.cells.width()), '\0');
    for (int y = 0; m_grid.count(symbol) > 0 && y < std::min(m_grid.cells.height(), sampleRows); ++y) {
        m_grid.cells.readRow(y, reinterpret_cast<Tile *>(row.data()));
        const std::string_view inked = std::string_view(row).substr(0, row.find_last_not_of('\0') + 1);
        for (const std::string &pair : {std::string{index, '\0'}, std::string{'\0', index}})
            if (inked.find(pair, inked.find_first_not_of('\0')) != std::string_view::npos)
                return true;
    }
    return false;
}

BitGrid GridEvidence::cellsOf(const QStringList &symbols) const {
    TileTable<bool> table{};
    for (qsizetype i = 0; i < m_grid.symbols.size(); ++i)
        table[size_t(i)] = symbols.contains(m_grid.symbols[i]);
    return {m_grid.cells, table};
}

BitGrid GridEvidence::enclosedCellsOf(const QStringList &symbols) const {
    BitGrid cells = cellsOf(symbols);
    const Rect &ink = m_grid.ink;
    const auto clearFrom = [&](int x, int y) {
        if (cells.test(Point(x, y)))
            clearArea(cells, cells.index({x, y}), m_progress);
    };
    for (int x = 0; x < m_grid.cells.width(); ++x)
        for (const int y : {0, ink.top(), ink.bottom(), m_grid.cells.height() - 1})
            clearFrom(x, y);
    for (int y = 0; y < m_grid.cells.height(); ++y)
        for (const int x : {0, ink.left(), ink.right(), m_grid.cells.width() - 1})
            clearFrom(x, y);
    return cells;
}

} // namespace warren

#include "formats/text/row_reader.h"

#include "model/input_limits.h"

#include <QTextBoundaryFinder>

namespace warren {
namespace {

/// Only a line with one of these can hold a character of several code points.
bool mayJoinItsNeighbour(char32_t point) {
    constexpr char32_t firstMark = 0x300, joiner = 0x200d, firstFlagLetter = 0x1f1e6;
    return point >= firstMark && (point == joiner || point >= firstFlagLetter || QChar::isMark(point));
}

} // namespace

RowReader::RowReader(std::optional<CellTable> table)
    : m_table(std::move(table)), m_texts{" "}, m_quick(1 << 16, -1) {}

std::span<const Symbol> RowReader::read(const Line &line) {
    m_row.clear();
    if (m_table)
        readCells(line);
    else
        readCharacters(line);
    return m_row;
}

void RowReader::readCells(const Line &line) {
    const auto lookUp = [&](std::string_view cell) {
        return symbolOf(QString::fromUtf8(QByteArrayView(cell.substr(0, 80))), line);
    };
    for (const std::string_view cell : m_table->cells(line)) {
        if (cell.empty() || cell.size() > 2) {
            m_row.push_back(cell.empty() ? blankSymbol : lookUp(cell));
            continue;
        }
        int &quick = m_quick[uchar(cell[0]) + (cell.size() == 2 ? uchar(cell[1]) << 8 : 0)];
        if (quick < 0)
            quick = lookUp(cell);
        m_row.push_back(Symbol(quick));
    }
}

void RowReader::readCharacters(const Line &line) {
    if (line.text.size() > size_t(8) * limits::mapSide)
        line.fail(Tr::tr("The line is too long: the limit of the map size is %1 tiles a side.")
                      .arg(limits::mapSide));
    const std::u32string points = codePoints(line.text);
    if (points.size() != line.text.size() && std::ranges::any_of(points, mayJoinItsNeighbour)) {
        const QString text = QString::fromStdU32String(points);
        QTextBoundaryFinder finder(QTextBoundaryFinder::Grapheme, text);
        for (qsizetype begin = 0; finder.toNextBoundary() > 0; begin = finder.position())
            m_row.push_back(symbolOf(text.sliced(begin, finder.position() - begin), line));
        return;
    }
    m_row.resize(points.size());
    for (size_t x = 0; x < points.size(); ++x) {
        if (points[x] >= m_quick.size())
            m_quick.resize(points[x] + 1, -1);
        int &quick = m_quick[points[x]];
        if (quick < 0)
            quick = symbolOf(glyphText(points[x]), line);
        m_row[x] = Symbol(quick);
    }
}

Symbol RowReader::symbolOf(QString text, const Line &line) {
    // These only choose between the plain and the coloured look of an emoji.
    text.remove(u'\ufe0e').remove(u'\ufe0f');
    if (text.trimmed().isEmpty())
        return blankSymbol;
    if (const auto known = m_symbols.constFind(text); known != m_symbols.constEnd())
        return *known;
    if (m_texts.size() > std::numeric_limits<Symbol>::max())
        line.fail(Tr::tr("Too many different cells: the limit is %1 kinds a map.").arg(limits::kinds));
    m_texts << text;
    return m_symbols[text] = Symbol(m_texts.size() - 1);
}

std::span<const Symbol> inkOf(std::span<const Symbol> row) {
    while (!row.empty() && row.back() == blankSymbol)
        row = row.first(row.size() - 1);
    return {std::ranges::find_if(row, [](Symbol symbol) { return symbol != blankSymbol; }), row.end()};
}

} // namespace warren

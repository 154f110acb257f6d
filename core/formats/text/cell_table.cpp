#include "formats/text/cell_table.h"

#include "model/input_limits.h"

#include <map>

namespace warren {
namespace {

bool isPadding(char c) {
    return c == ' ' || c == '\t' || c == '\r' || c == '\n' || c == '"' || c == '[' || c == ']' || c == '{' ||
           c == '}';
}

/// A small whole number in its plain spelling: 1.0, 1,00, 1e+00 and a full-width 1 are all 1.
std::string_view plainNumber(std::string_view cell) {
    constexpr int largest = 999;
    static const std::vector<std::string> spellings = [] {
        std::vector<std::string> all;
        for (int number = -largest; number <= largest; ++number)
            all.push_back(std::to_string(number));
        return all;
    }();
    if (cell.size() < 2 || cell.size() > 32 || wholeNumber(cell))
        return cell;
    bool isNumber = false;
    const double number = QString::fromUtf8(QByteArrayView(cell))
                              .normalized(QString::NormalizationForm_KC)
                              .replace(u',', u'.')
                              .replace(u'\u2212', u'-')
                              .toDouble(&isNumber);
    if (!isNumber || !(std::abs(number) <= largest) || number != int(number))
        return cell;
    return spellings[size_t(number + largest)];
}

std::string_view plainCell(std::string_view cell) {
    constexpr std::string_view noBreakSpace = "\u00a0";
    if (cell.size() > 1 && cell.back() == ';')
        cell.remove_suffix(1);
    while (!cell.empty() && (isPadding(cell.front()) || cell.starts_with(noBreakSpace)))
        cell.remove_prefix(isPadding(cell.front()) ? 1 : noBreakSpace.size());
    while (!cell.empty() && (isPadding(cell.back()) || cell.ends_with(noBreakSpace)))
        cell.remove_suffix(isPadding(cell.back()) ? 1 : noBreakSpace.size());
    if (cell.size() > 2 && cell.front() == '\'' && cell.back() == '\'')
        return cell.substr(1, cell.size() - 2);
    return plainNumber(cell);
}

/// A glyph, a number or a word: what a cell of a map holds, and a sentence or a row of glyphs does not.
bool isShortCell(std::string_view cell) {
    const auto isInWord = [](char c) {
        return std::isalnum(uchar(c)) || c == '_' || c == '-' || uchar(c) > 127;
    };
    return cell.size() <= 1 || (cell.size() <= 16 && std::ranges::all_of(cell, isInWord));
}

bool isBoolean(std::string_view cell) {
    return QByteArrayView(cell).compare("true", Qt::CaseInsensitive) == 0 ||
           QByteArrayView(cell).compare("false", Qt::CaseInsensitive) == 0;
}

} // namespace

CellTable::CellTable(std::span<const Line> lines) {
    // A title may hold any of them, so what counts is how many lines do. Beside another, a comma is decimal.
    std::vector<std::string_view> sample;
    for (const Line &line : lines)
        if (const auto parts = words(line.text.substr(0, 1 << 16), 1); !parts.empty() && sample.size() < 48)
            sample.push_back(line.text.substr(size_t(parts.front().data() - line.text.data()), 256));
    qsizetype most = 0;
    for (const char separator : {';', '\t', ','}) {
        const qsizetype count = std::ranges::count_if(sample, [&](std::string_view text) {
            const size_t at = text.find(separator);
            const bool isPadded = separator == '\t' && (text.find_first_not_of(" \t", at) > text.size() ||
                                                        text.substr(at - 1, 1).find_first_of(",\r\n") == 0);
            return at < text.size() && !isPadded;
        });
        if (count > most + most / 2 && (count > 1 || sample.size() <= 2)) {
            most = count;
            m_separator = separator;
        }
    }
}

std::span<const std::string_view> CellTable::cells(const Line &line) {
    m_cells.clear();
    const char other = m_separator == ' ' ? '\t' : m_separator;
    const char *end = line.text.data() + line.text.size();
    for (const char *at = line.text.data(); !line.text.empty(); ++at) {
        const char *first = at;
        for (bool quoted = false;
             at < end && (quoted || (*at != m_separator && *at != other && (*at != '\n' || !isSpaced())));
             ++at)
            quoted ^= *at == '"';
        std::string_view cell(first, at);
        if (cell.size() != 1 || isPadding(cell.front()))
            cell = plainCell(cell);
        if (!cell.empty() || m_separator != ' ')
            m_cells.push_back(cell);
        if (m_cells.size() > size_t(2) * limits::mapSide)
            line.fail(Tr::tr("The line is too long: the limit of the map size is %1 tiles a side.")
                          .arg(limits::mapSide));
        if (at == end)
            break;
    }
    return m_cells;
}

std::span<const std::string_view> CellTable::filledCells(const Line &line) {
    cells(line);
    while (!m_cells.empty() && m_cells.back().empty())
        m_cells.pop_back();
    return m_cells;
}

bool isNumberRow(std::span<const std::string_view> cells) {
    const auto numbers =
        std::ranges::count_if(cells, [](std::string_view cell) { return wholeNumber(cell).has_value(); });
    return numbers > 0 && numbers * 2 >= std::ssize(cells) - std::ranges::count(cells, std::string_view());
}

bool looksLikeTable(std::span<const Line> firstLines) {
    CellTable table(firstLines);
    int rows = 0, pairs = 0, others = 0;
    // Of lines of digits and spaces, by their length.
    std::map<size_t, size_t> cellCounts;
    for (Line line : firstLines) {
        constexpr size_t headBytes = 1 << 14;
        line.text = line.text.substr(0, headBytes);
        const auto cells = table.cells(line);
        if (std::ranges::all_of(cells, &std::string_view::empty))
            continue;
        // Where lines of one length differ in their cells, the spaces are tiles and separate nothing.
        if (table.isSpaced() && isNumberRow(cells) && rows + pairs + others > 0 &&
            line.text.size() < headBytes &&
            cellCounts.emplace(line.text.size(), cells.size()).first->second != cells.size())
            return false;
        const bool holdsValues = isNumberRow(cells) || std::ranges::all_of(cells, isBoolean);
        if (cells.size() > 2 &&
            (holdsValues || (!table.isSpaced() && std::ranges::all_of(cells, isShortCell))))
            ++rows;
        else
            ++(cells.size() == 2 && holdsValues ? pairs : others);
    }
    // Pairs of numbers are more often a size and places than the rows of a map.
    return rows > 1 ? rows * 2 >= others : rows + pairs > others;
}

} // namespace warren

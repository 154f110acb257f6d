#include "formats/text/number_grid.h"

#include "formats/io/grid_builder.h"
#include "formats/text/cell_table.h"
#include "formats/text/glyph_guesses.h"
#include "formats/text/text_body.h"
#include "model/input_limits.h"

namespace warren {
namespace {

using Cells = std::span<const std::string_view>;

QString cellText(std::string_view cell) {
    return QString::fromUtf8(QByteArrayView(cell.substr(0, 80)));
}

QString idForCell(const QString &cell) {
    return cell == u" " ? QString("blank") : (cell.startsWith(u'-') ? "number" : "number_") + cell;
}

Cells withoutIndent(Cells cells) {
    return {std::ranges::find_if_not(cells, &std::string_view::empty), cells.end()};
}

/// 0, 1, 2 ..., 1, 2, 3 ... or A, B, C ..., long enough not to be tiles by chance.
bool countsUp(Cells cells) {
    if (cells.size() >= 3 &&
        (cellText(cells[0]) + cellText(cells[1]) + cellText(cells[2])).toUpper() == u"ABC")
        return true;
    const qint64 first = cells.empty() ? -1 : wholeNumber(cells.front()).value_or(-1);
    for (size_t i = 0; i < cells.size(); ++i)
        if (wholeNumber(cells[i]) != first + qint64(i))
            return false;
    return cells.size() >= 5 && (first == 0 || first == 1);
}

/// A program prints its list of lists on one line. Each innermost list becomes a line of its own.
std::vector<Line> withListsApart(std::vector<Line> lines) {
    const auto isFilled = [](const Line &line) { return !line.isBlank(); };
    if (std::ranges::count_if(lines, isFilled) > qsizetype(mostTitleLines))
        return lines;
    std::vector<Line> apart;
    for (const Line &line : lines) {
        std::vector<Line> lists;
        for (size_t open = line.text.find_first_of("[{"); open < line.text.size();) {
            const size_t next = line.text.find_first_of("[]{}", open + 1);
            const std::string_view list = line.text.substr(open + 1, next - open - 1);
            if (next < line.text.size() && (line.text[next] == ']' || line.text[next] == '}') &&
                list.find_first_of(", ") < list.size())
                lists.push_back({line.number, list});
            if (lists.size() > size_t(2) * limits::mapSide)
                limits::checkedMapSize(1, qint64(lists.size()));
            open = line.text.find_first_of("[{", next);
        }
        if (lists.size() < 2)
            lists = {line};
        apart.insert(apart.end(), lists.begin(), lists.end());
    }
    return apart;
}

class NumberGridReader {
public:
    NumberGridReader(std::vector<Line> lines, Input &input)
        : m_lines(std::move(lines)), m_input(input), m_table(m_lines), m_legend(input) {}

    Map read() {
        std::erase_if(m_lines, [](const Line &line) {
            return line.text.find_first_not_of(" \t,;\"[]{}") == std::string_view::npos;
        });
        if (m_lines.size() > size_t(2) * limits::mapSide)
            limits::checkedMapSize(qint64(m_table.cells(m_lines.front()).size()), qint64(m_lines.size()));
        if (findsTitles(m_input))
            dropTitles();
        if (m_lines.empty())
            throw Error(Tr::tr("The file holds no map."));
        const TileGrid symbols = readSymbols();
        const QMap<QString, QString> guesses = guessSymbols(symbols);
        TileTable<Tile> tiles{};
        TileTable<Meaning> meanings;
        for (auto each = m_indexes.constBegin(); each != m_indexes.constEnd(); ++each) {
            const Kind own{.id = idForCell(each.key()),
                           .glyph = each.key().size() == 1 ? each.key().front().unicode() : 0U,
                           .walkable = true};
            meanings[*each] = m_legend.resolve(each.key(), m_counts[*each], guesses.value(each.key()), own);
            tiles[*each] = meanings[*each].tile;
        }
        if (std::ranges::any_of(meanings, [](const Meaning &meaning) { return !meaning.marker.isEmpty(); }))
            symbols.forEachSpan(symbols.rect(), [&](QPoint first, std::span<const Tile> span) {
                for (size_t i = 0; i < span.size(); ++i)
                    m_legend.place(meanings[span[i]], first + QPoint(int(i), 0));
            });
        return m_legend.finish(symbols.mapped(tiles));
    }

private:
    bool isCaption(const Line &line, size_t width) {
        const Cells cells = withoutIndent(m_table.cells(line));
        const auto words = std::ranges::count_if(cells, [&](std::string_view cell) {
            return cell.size() > 1 && !wholeNumber(cell) && cellText(cell).size() > 1 &&
                   !m_rowWords.contains(cellText(cell));
        });
        return cells.size() == width
                   ? words * 2 > std::ssize(cells)
                   : words > 0 || (width > 2 && cells.size() <= 2 && line.number < m_middle);
    }

    void dropTitles() {
        const auto numbers =
            std::ranges::count_if(std::span(m_lines).first(std::min(m_lines.size(), 4 * mostTitleLines)),
                                  [&](const Line &line) { return isNumberRow(m_table.cells(line)); });
        if (m_lines.size() < 2)
            return;
        auto middle = m_lines.begin() + std::ssize(m_lines) / 2;
        while (numbers > 1 && middle + 1 != m_lines.end() && !isNumberRow(m_table.cells(*middle)))
            ++middle;
        m_middle = middle->number;
        const Cells row = withoutIndent(m_table.cells(*middle));
        const size_t width = row.size();
        for (const std::string_view cell : row)
            m_rowWords << cellText(cell);

        auto begin = m_lines.begin();
        for (; begin != middle && (isCaption(*begin, width) || isSizeLine(begin)); ++begin)
            noteSkipped(m_input, *begin);
        if (begin != middle && countsUp(withoutIndent(m_table.cells(*begin))) &&
            !countsUp(withoutIndent(m_table.cells(begin[1]))))
            noteSkipped(m_input, *begin++);
        auto end = m_lines.end();
        while (end - 1 != middle && isCaption(end[-1], width))
            noteSkipped(m_input, *--end);
        m_lines = std::vector(begin, end);

        std::vector<std::string_view> firstCells;
        for (const Line &line : std::span(m_lines).first(std::min(m_lines.size(), mostTitleLines)))
            if (const Cells cells = m_table.cells(line); cells.size() > 1)
                firstCells.push_back(cells.front());
        if (countsUp(firstCells)) {
            m_left = 1;
            m_input.warn(Tr::tr("The first column was left out as row numbers."),
                         Tr::tr("To keep it, give --option skip=0."));
        }
    }

    /// Above a grid two wide, a size looks like a row.
    bool isSizeLine(std::vector<Line>::iterator line) {
        const Cells cells = m_table.cells(*line);
        const qint64 rows = m_lines.end() - line - 1;
        return cells.size() == 2 && rows > 1 && rows < numberOfKind(tile::Nothing) &&
               ((cells[0] == "2" && wholeNumber(cells[1]) == rows) ||
                (cells[1] == "2" && wholeNumber(cells[0]) == rows));
    }

    Tile indexOf(std::string_view cell, const Line &line) {
        const QString symbol = cell.empty() ? " " : cellText(cell);
        if (!m_indexes.contains(symbol)) {
            if (m_indexes.size() == limits::kinds)
                line.fail(
                    Tr::tr("Too many different cells: the limit is %1 kinds a map.").arg(limits::kinds));
            m_indexes.insert(symbol, Tile(m_indexes.size()));
        }
        return m_indexes.value(symbol);
    }

    /// Each cell as its entry in m_indexes.
    TileGrid readSymbols() {
        size_t right = 0;
        size_t indent = size_t(-1);
        bool hasGaps = false;
        for (const Line &line : m_lines) {
            m_input.request.progress.report(0.4 * double(&line - m_lines.data()) / double(m_lines.size()));
            const Cells cells = m_table.cells(line);
            const Cells filled = withoutIndent(cells);
            right = std::max(right, cells.size());
            indent = std::min(indent, cells.size() - filled.size());
            hasGaps = hasGaps || std::ranges::any_of(filled, &std::string_view::empty);
        }
        m_left += indent;
        // Nearly every cell is a byte or two long.
        std::vector<std::int16_t> quick(1 << 16, -1);
        bool doubted = false;
        return buildGrid(
            qint64(right) - qint64(m_left), qint64(m_lines.size()), m_input.request.progress.part(0.4, 0.9),
            [&](int y, std::span<Tile> row) {
                const Line &line = m_lines[size_t(y)];
                const Cells cells = m_table.cells(line);
                if (cells.size() < right && !hasGaps && m_legend.given(" ").isEmpty() &&
                    !std::exchange(doubted, true))
                    m_input.doubt(
                        Tr::tr("Line %1 has %2 cells, but others have %3.")
                            .arg(line.number)
                            .arg(cells.size())
                            .arg(right),
                        Tr::tr("Complete it, or say what missing cells are with --legend floor=space."));
                for (size_t x = 0; x < row.size(); ++x) {
                    const std::string_view cell =
                        m_left + x < cells.size() ? cells[m_left + x] : std::string_view();
                    if (cell.size() > 2) {
                        row[x] = indexOf(cell, line);
                    } else {
                        std::int16_t &index =
                            quick[cell.empty()
                                      ? 0
                                      : uchar(cell[0]) + (cell.size() == 2 ? uchar(cell[1]) << 8 : 0)];
                        if (index < 0)
                            index = indexOf(cell, line);
                        row[x] = Tile(index);
                    }
                    ++m_counts[row[x]];
                }
            });
    }

    /// How often a symbol occurs that the user has not explained.
    qint64 open(const QString &symbol) const {
        return m_indexes.contains(symbol) && m_legend.given(symbol).isEmpty() ? m_counts[m_indexes[symbol]]
                                                                              : 0;
    }

    bool isBorderedBy(const TileGrid &symbols, const QString &symbol) const {
        qint64 others = 0;
        const int width = symbols.width();
        const int height = symbols.height();
        for (const QRect &edge : {QRect(0, 0, width, 1), QRect(0, height - 1, width, 1),
                                  QRect(0, 0, 1, height), QRect(width - 1, 0, 1, height)})
            symbols.forEachSpan(edge, [&](QPoint, std::span<const Tile> span) {
                others += std::ssize(span) - std::ranges::count(span, m_indexes[symbol]);
            });
        return others <= 2 && std::min(width, height) >= 5;
    }

    QMap<QString, QString> guessSymbols(const TileGrid &symbols) {
        GlyphCounts glyphs;
        for (auto each = m_indexes.constBegin(); each != m_indexes.constEnd(); ++each)
            if (const std::u32string text = each.key().toStdU32String(); text.size() == 1)
                glyphs[text.front()] = m_counts[*each];
        const bool hasNumbers = m_indexes.contains("0") || m_indexes.contains("1") || glyphs.isEmpty();
        const GlyphGuesses byGlyph = hasNumbers ? guessMarkers(glyphs, m_legend)
                                                : guessGlyphs(glyphs, Dialect::Any, m_legend, m_input);
        QMap<QString, QString> guesses;
        for (auto each = byGlyph.begin(); each != byGlyph.end(); ++each)
            guesses[glyphText(each.key())] = *each;
        for (int kind = 0; kind < tile::DefaultCount; ++kind) {
            const QString id = m_legend.palette()[Tile(kind)].id;
            guesses[QString::number(numberOfKind(kind))] = guesses[id] = id;
        }
        if (hasNumbers && open(" ") > 0 && open("0") == 0)
            guesses[" "] = "floor";
        // Whoever says that 0 is the wall, or 1 the floor, means the other one too.
        if (m_legend.given("0") == u"wall" || m_legend.given("1") == u"floor") {
            std::swap(guesses["0"], guesses["1"]);
        } else if (open("-1") > 0 && !m_legend.givesAny("wall")) {
            guesses["-1"] = "wall";
            guesses.remove("1");
            constexpr qint64 few = 2;
            if (open("1") > few)
                m_input.doubt(Tr::tr("Either 1 or -1 could be the wall."),
                              Tr::tr("Say which with --legend wall=1 or --legend wall=-1."));
        } else if (m_legend.given("-1") == u"wall") {
            guesses.remove("1");
        } else if (open("0") > 0 && open("1") > 0 && isBorderedBy(symbols, "0")) {
            m_input.warn(Tr::tr("Read 0 as floor, so the border is open."),
                         Tr::tr("If 0 is the wall, give --legend wall=0."));
        }
        return guesses;
    }

    std::vector<Line> m_lines;
    Input &m_input;
    CellTable m_table;
    Legend m_legend;
    /// The number and the cells of a line that is surely a row.
    int m_middle = 0;
    QSet<QString> m_rowWords;
    size_t m_left = 0;
    QMap<QString, Tile> m_indexes;
    TileTable<qint64> m_counts{};
};

} // namespace

bool looksLikeNumberGrid(std::span<const Line> firstLines) {
    const std::vector<Line> lines = withListsApart({firstLines.begin(), firstLines.end()});
    CellTable table(lines);
    int rows = 0;
    int others = 0;
    for (Line line : lines) {
        line.text = line.text.substr(0, 512);
        const Cells cells = withoutIndent(table.cells(line));
        const bool isGlyphRow =
            !table.isSpaced() && cells.size() > 2 &&
            std::ranges::all_of(cells, [](std::string_view cell) { return cell.size() <= 1; });
        if (isGlyphRow || (cells.size() > 1 && isNumberRow(cells)))
            ++rows;
        else if (!cells.empty())
            ++others;
    }
    return rows > 1 ? rows * 2 >= others : rows == 1 && others == 0;
}

Map readNumberGrid(std::vector<Line> lines, Input &input) {
    return NumberGridReader(withListsApart(std::move(lines)), input).read();
}

} // namespace warren

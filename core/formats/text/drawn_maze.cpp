#include "formats/text/grid_text.h"
#include "formats/text/symbol_map.h"
#include "formats/text/text_body.h"
#include "formats/text/wall_mazes.h"
#include "model/input_limits.h"
#include "platform/qt.h"

#include <QRegularExpression>

namespace warren {
namespace {

constexpr size_t longestDrawnLine = size_t(16) * limits::mapSide;

bool isMazeBorder(const Line &line) {
    static const QRegularExpression start(R"(\A(?=.*[+o]-|.*-[+o])([+o])[- A-Za-z]+\1)");
    return start.match(line.head().replace(u'\u00a0', u' ')).hasMatch() &&
           line.head().count(u'-') * 4 >= line.head().size() - line.head().count(u' ');
}

/// Where the posts of a drawing stand. Tile 2i is post i, and tile 2i+1 all that lies up to the next.
class MazeLattice {
public:
    /// `lines` starts with the top border.
    MazeLattice(std::span<const Line> lines, const Progress &progress) : m_lines(lines) {
        const std::u32string top = glyphs(0);
        const size_t left = top.find_first_of(U"+o");
        m_post = top[left];
        std::vector<bool> isColumn(
            std::min(top.find_first_not_of(std::u32string(U"- SGEABsgeab") + m_post, left), top.size()));
        for (size_t y = 0; y < lines.size(); ++y) {
            progress.report(double(y) / double(lines.size()));
            const std::u32string row = glyphs(y);
            if (left >= row.size() || row[left] != m_post)
                continue;
            m_rows.push_back(y);
            for (size_t x = left; x < std::min(row.size(), isColumn.size()); ++x)
                if (row[x] == m_post)
                    isColumn[x] = true;
        }
        for (size_t x = 0; x < isColumn.size(); ++x)
            if (isColumn[x])
                m_columns.push_back(x);
    }

    qint64 width() const { return 2 * std::ssize(m_columns) - 1; }
    qint64 height() const { return 2 * std::ssize(m_rows) - 1; }
    size_t lineCount() const { return m_rows.back() + 1; }
    char32_t post() const { return m_post; }
    /// The first line with text to the left or right of the maze.
    const Line *labelled() const { return m_labelled; }

    bool hasCells() const {
        const auto touch = [](size_t a, size_t b) { return b - a < 2; };
        return m_rows.size() > 1 && m_columns.size() > 1 &&
               std::ranges::adjacent_find(m_rows, touch) == m_rows.end() &&
               std::ranges::adjacent_find(m_columns, touch) == m_columns.end();
    }

    /// A glyph for each tile of a row, '|' for a wall. Empty if a stroke lies off the lattice.
    std::u32string tileRow(size_t y) {
        std::u32string tiles(size_t(width()), U' ');
        const bool onPosts = y % 2 == 0;
        const auto [first, end] = extent(m_rows, y);
        for (size_t line = first; line < end; ++line) {
            std::u32string row = glyphs(line);
            if (!m_labelled && (row.find_first_not_of(U' ') < m_columns.front() ||
                                row.find_first_not_of(U' ', m_columns.back() + 1) < row.size()))
                m_labelled = &m_lines[line];
            row.resize(m_columns.back() + 1, U' ');
            for (size_t x = 0; x < tiles.size(); ++x) {
                const auto [left, right] = extent(m_columns, x);
                const std::u32string_view part = std::u32string_view(row).substr(left, right - left);
                const size_t mark = part.find_first_not_of(U' ');
                const bool isStroke =
                    part.find_first_of(U"|-+") < part.size() || (onPosts && part.front() == m_post);
                const bool isWall = onPosts || x % 2 == 0;
                if (isStroke && (!isWall || (x % 2 == 1 && part[part.size() / 2] != U'-')))
                    return {};
                if (mark < part.size())
                    tiles[x] = isStroke ? U'|' : part[mark];
            }
        }
        return tiles;
    }

private:
    static std::pair<size_t, size_t> extent(const std::vector<size_t> &posts, size_t tile) {
        const size_t post = posts[tile / 2];
        return tile % 2 == 0 ? std::pair(post, post + 1) : std::pair(post + 1, posts[tile / 2 + 1]);
    }

    std::u32string glyphs(size_t index) const {
        const Line &line = m_lines[index];
        if (line.text.size() > longestDrawnLine)
            line.fail(Tr::tr("The line is too long: the limit of the map size is %1 tiles a side.")
                          .arg(limits::mapSide));
        std::u32string row = codePoints(line.text);
        std::ranges::replace(row, U'\u00a0', U' ');
        row.erase(row.find_last_not_of(U" \t") + 1);
        // The same tabs indent every line.
        row.erase(0, std::min(row.find_first_not_of(U'\t'), m_lines.front().text.find_first_not_of('\t')));
        if (row.find(U'\t') < row.size())
            line.fail(Tr::tr("A tab stands for an unknown number of tiles. Replace tabs with spaces."));
        return row;
    }

    std::span<const Line> m_lines;
    char32_t m_post = 0;
    std::vector<size_t> m_columns;
    std::vector<size_t> m_rows;
    const Line *m_labelled = nullptr;
};

/// A line of text for each row of tiles. Empty if the drawing follows no lattice.
QByteArray latticeText(MazeLattice &lattice, const Progress &progress) {
    if (!lattice.hasCells())
        return {};
    limits::checkedMapSize(lattice.width(), lattice.height());
    QByteArray text;
    for (qint64 y = 0; y < lattice.height(); ++y) {
        progress.report(double(y) / double(lattice.height()));
        const std::u32string row = lattice.tileRow(size_t(y));
        if (row.empty())
            return {};
        text += QString::fromStdU32String(row).toUtf8() + '\n';
    }
    return text;
}

} // namespace

bool looksLikeDrawnMaze(std::span<const Line> lines) {
    const auto top = std::ranges::find_if(lines, isMazeBorder);
    return std::any_of(top, lines.end(),
                       [](const Line &line) {
                           return line.text.substr(0, 512).find('|') != std::string_view::npos;
                       }) &&
           std::none_of(lines.begin(), top,
                        [](const Line &line) { return line.text.find("###") != std::string_view::npos; });
}

Map readDrawnMaze(std::vector<Line> lines, Input &input) {
    const Progress &progress = input.request.progress;
    std::vector<Line> drawing(std::ranges::find_if(lines, isMazeBorder), lines.end());
    if (drawing.empty())
        throw Error(Tr::tr("The file holds no maze drawn with +---+, o---o or _ and |."));
    // An empty line after every line is how some programs print.
    if (drawing.size() > 3 && drawing[1].text.empty() && drawing[3].text.empty())
        std::erase_if(drawing, [](const Line &line) { return line.text.empty(); });
    MazeLattice lattice(drawing, progress.part(0, 0.2));
    const QByteArray tiles = latticeText(lattice, progress.part(0.2, 0.6));
    const auto below = std::span(drawing).subspan(lattice.lineCount());
    if (!tiles.isEmpty() && !below.empty() && below.front().head().startsWith(u'|'))
        input.doubt(Tr::tr("Line %1: The maze has no bottom border, so the file may be cut short.")
                        .arg(below.front().number),
                    Tr::tr("Complete it, or give --in-format text --option layout=glyphs."));
    if (tiles.isEmpty()) {
        input.warn(Tr::tr("The walls follow no lattice of cells, so each character was read as a tile."));
        return readGridText(std::move(lines), TileText::Character, Dialect::Drawing, input);
    }
    std::erase_if(lines, [&](const Line &line) {
        return line.number >= drawing.front().number &&
               line.number <= drawing[lattice.lineCount() - 1].number;
    });
    reportNotes(input, lines, drawing.front().number, {int(lattice.width()), int(lattice.height())});
    if (lattice.labelled())
        input.warn(
            Tr::tr("Text beside the maze was left out, first on line %1.").arg(lattice.labelled()->number));

    RowReader reader;
    const SymbolGrid grid = readSymbolGrid(splitLines({tiles.constData(), size_t(tiles.size())}), reader,
                                           {.count = size_t(lattice.width())}, progress.part(0.6, 1));
    Map map = mapOfSymbols(grid, Dialect::Lattice, input);
    // The maps of mms leave their start and goals to the rules.
    if (map.markers.isEmpty() && lattice.post() == U'+' && input.extension() == u"map")
        addMicromouseMarkers(map);
    return map;
}

} // namespace warren

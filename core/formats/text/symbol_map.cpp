#include "formats/text/symbol_map.h"

#include "analysis/areas.h"
#include "model/input_limits.h"

#include <numeric>

namespace warren {
namespace {

/// The cells of `area` whose symbols are markers, in reading order.
List<Marker> markersAmong(const SymbolGrid &grid, const Rect &area, const TileTable<QString> &types) {
    List<Marker> markers;
    TileTable<bool> isMarker{};
    std::ranges::transform(types, isMarker.begin(), [](const QString &type) { return !type.isEmpty(); });
    if (std::ranges::count(isMarker, true) == 0)
        return markers;
    std::vector<Tile> row(size_t(area.width()));
    for (int y = 0; y < area.height(); ++y) {
        grid.cells.read({area.left(), area.top() + y, area.width(), 1}, row.data(), area.width());
        for (size_t x = 0; x < row.size(); ++x) {
            if (isMarker[row[x]]) {
                limits::checkMarkerCount(markers.size() + 1);
                markers << Marker{types[row[x]], {int(x), y}};
            }
        }
    }
    return markers;
}

/// Decides whether blank margins are indentation or part of the map.
class MarginJudge {
public:
    MarginJudge(const SymbolGrid &grid, const QList<Guess> &guesses, const Legend &legend, Input &input)
        : m_grid(grid), m_input(input) {
        for (size_t i = 0; i < size_t(guesses.size()); ++i) {
            const Guess &guess = guesses[qsizetype(i)];
            const QString given = legend.given(grid.symbols[qsizetype(i)]);
            const QString meaning = given.isEmpty() ? guess.meaning : given;
            m_walkable[i] = guess.isWalkable;
            m_markers[i] = meaning == Marker::startType || meaning == Marker::goalType ? meaning : QString();
        }
    }

    bool keepsMargins() {
        const QString choice = m_input.options.text("margins");
        if (m_grid.ink.isEmpty() || m_grid.ink == m_grid.cells.rect() || choice == u"keep" ||
            choice == u"drop")
            return m_grid.ink.isEmpty() || choice != u"drop";
        const bool hasSolidInk =
            std::count(m_walkable.begin() + 1, m_walkable.begin() + m_grid.symbols.size(), false);
        // Solid margins are tiles, but a spreadsheet's are where the table happens to stand.
        if (!m_walkable[0])
            return !m_grid.isTable || !hasSolidInk;
        if (!opensOnMargin())
            return false;
        if ((isMostlyOpen() && m_grid.ink.right() < m_grid.cells.width() - 1) ||
            (isMostlyOpen() && m_grid.isTable) ||
            (isSolvable(m_grid.cells.rect()) && !isSolvable(m_grid.ink))) {
            m_input.warn(Tr::tr("The blank margins were read as floor."),
                         Tr::tr("If they are only indentation, give --option margins=drop."));
            return true;
        }
        m_input.warn(Tr::tr("The blank margins were left out, though the map opens on to them."),
                     Tr::tr("To keep them, give --option margins=keep."));
        return false;
    }

private:
    qint64 walkableOnBorder(const Rect &area) const {
        const TileTable<qint64> border = m_grid.borderCounts(area);
        return std::inner_product(border.begin(), border.end(), m_walkable.begin(), qint64(0));
    }

    bool isMostlyOpen() const {
        return walkableOnBorder(m_grid.ink) > m_grid.ink.width() + m_grid.ink.height() - 2;
    }

    /// Whether anything but blanks can be reached from a margin.
    bool opensOnMargin() const {
        BitGrid open(m_grid.cells, m_walkable);
        const Rect all = m_grid.cells.rect(), &ink = m_grid.ink;
        const Rect inside = ink.adjusted(1, 1, -1, -1);
        bool opens = false;
        for (const Point corner : {all.topLeft(), all.bottomRight()})
            if (!ink.contains(corner))
                spread(open, open.index(corner), m_input.request.progress.quiet(),
                       [&](BitGrid::Index index, qint64) {
                           const Point at = open.point(index);
                           opens = opens || m_grid.cells.at(at) != 0 || inside.contains(at);
                           return !opens;
                       });
        return opens;
    }

    bool isSolvable(const Rect &area) const {
        const List<Marker> markers = markersAmong(m_grid, area, m_markers);
        const auto start = std::ranges::find_if(markers, &Marker::isStart);
        if (start == markers.end())
            return false;
        const BitGrid reached = areaAround(BitGrid(m_grid.cells.copied(area), m_walkable), start->position,
                                           m_input.request.progress.quiet());
        return std::ranges::any_of(
            markers, [&](const Marker &each) { return each.isGoal() && reached.test(each.position); });
    }

    const SymbolGrid &m_grid;
    Input &m_input;
    TileTable<bool> m_walkable{};
    TileTable<QString> m_markers;
};

/// The kind that a symbol becomes if nothing is known of it.
Kind kindOfItsOwn(const QString &symbol, bool isTable, bool isWalkable) {
    const std::u32string points = symbol.toStdU32String();
    QString id = QString("glyph_%1").arg(uint(points.front()), 0, 16);
    if (isTable)
        id = symbol == u" " ? QString("blank") : (symbol.startsWith(u'-') ? "number" : "number_") + symbol;
    return {.id = id, .glyph = points.size() == 1 || !isTable ? points.front() : 0, .walkable = isWalkable};
}

} // namespace

Parameter marginsOption() {
    return choiceOption("margins", {"auto", "keep", "drop"}, Tr::tr("Blank margins"),
                        Tr::tr("Whether the blank lines and columns around the map are part of it."),
                        {Tr::tr("Automatic"), Tr::tr("Keep"), Tr::tr("Leave out")});
}

Map mapOfSymbols(const SymbolGrid &grid, Dialect dialect, Input &input) {
    Legend legend(input);
    const QList<Guess> guesses = guessSymbols(grid, dialect, legend, input);
    const bool keepsMargins =
        dialect == Dialect::Lattice || MarginJudge(grid, guesses, legend, input).keepsMargins();
    const Rect area = keepsMargins ? grid.cells.rect() : grid.ink;

    QStringList sorted = grid.symbols;
    sorted.sort();
    TileTable<Tile> tiles{};
    TileTable<QString> markers;
    for (const QString &symbol : std::as_const(sorted)) {
        const qsizetype index = grid.symbols.indexOf(symbol);
        const qint64 count = keepsMargins ? grid.counts[size_t(index)] : grid.count(symbol);
        if (count == 0)
            continue;
        const Meaning meaning = legend.resolve(symbol, count, guesses[index].meaning,
                                               kindOfItsOwn(symbol, grid.isTable, guesses[index].isWalkable));
        tiles[size_t(index)] = meaning.tile;
        markers[size_t(index)] = meaning.marker;
    }
    for (const Marker &marker : markersAmong(grid, area, markers))
        legend.addMarker(marker);
    return legend.finish((keepsMargins ? grid.cells : grid.cells.copied(area)).mapped(tiles));
}

} // namespace warren

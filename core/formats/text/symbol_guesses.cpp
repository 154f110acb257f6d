#include "formats/text/symbol_guesses.h"

#include "formats/text/grid_evidence.h"
#include "formats/text/own_symbols.h"

namespace warren {
namespace {

/// One or two of a symbol are a marker or a prize, whatever it looks like.
constexpr qint64 few = 2;

class SymbolGuesser {
public:
    SymbolGuesser(const SymbolGrid &grid, const Legend &legend, Input &input)
        : m_grid(grid), m_legend(legend), m_input(input), m_evidence(grid, input.request.progress.quiet()),
          m_rim(m_evidence.rim()), m_inked(grid.inkedSymbols()) {}

    QList<Guess> guess(Dialect dialect) {
        const QString trust = m_input.options.text("symbols");
        const bool tells = dialect == Dialect::Any && trust != u"foreign";
        const bool isTeTile = dialect == Dialect::TeTile || (tells && showsTeTiles(m_grid, m_rim));
        const bool isOwn =
            trust == u"warren" || (tells && (showsOwnGlyphs(m_grid, m_rim) || showsOwnNumbers(m_grid)));
        guessMarkers(isOwn);
        if (dialect == Dialect::Lattice) {
            m_meanings.insert({{"|", "wall"}, {" ", "floor"}});
        } else if (isTeTile) {
            m_meanings.insert(ownGlyphs());
            m_meanings.insert(teTileGlyphs());
            if (tells)
                warnOfFloorBesideNothing("·");
        } else if (isOwn) {
            trustOwnSymbols(!tells || trust == u"warren");
        } else {
            guessByEvidence(dialect == Dialect::Drawing);
        }
        QList<Guess> guesses;
        for (const QString &symbol : m_grid.symbols)
            guesses << Guess{m_meanings.value(symbol), isWalkable(symbol)};
        return guesses;
    }

private:
    // What is known so far.

    qint64 count(const QString &symbol) const { return m_grid.count(symbol); }
    QString meaning(const QString &symbol) const {
        return m_legend.given(symbol).isEmpty() ? m_meanings.value(symbol) : m_legend.given(symbol);
    }
    /// How often a symbol occurs that has no meaning yet.
    qint64 open(const QString &symbol) const {
        return meaning(symbol).isEmpty() && !m_solid.contains(symbol) ? count(symbol) : 0;
    }
    /// Those of the symbols that have no meaning yet, the most frequent first.
    QStringList openAmong(QStringList symbols) const {
        symbols.removeIf([&](const QString &symbol) { return open(symbol) == 0; });
        std::ranges::stable_sort(symbols, std::greater(),
                                 [&](const QString &symbol) { return count(symbol); });
        return symbols;
    }
    bool isWalkable(const QString &symbol) const {
        const std::optional<Tile> kind = m_defaults.find(meaning(symbol));
        return kind ? m_defaults[*kind].walkable : !m_solid.contains(symbol);
    }
    template <typename Predicate>
    QStringList inkedWhere(Predicate predicate) const {
        QStringList found;
        std::ranges::copy_if(m_inked, std::back_inserter(found), predicate);
        return found;
    }
    QStringList floors() const {
        return inkedWhere([&](const QString &symbol) { return meaning(symbol) == u"floor"; });
    }
    /// The symbol that is spelled like one of the words, in any case.
    QString spelledLike(const QStringList &words) const {
        return inkedWhere([&](const QString &each) { return words.contains(each, Qt::CaseInsensitive); })
            .value(0);
    }

    // Warren's own symbols.

    void trustOwnSymbols(bool isAsked) {
        m_meanings.insert(ownGlyphs());
        if (m_grid.isTable)
            m_meanings.insert(ownNumbers());
        if (isAsked)
            return;
        warnOfFloorBesideNothing(".");
        // Our dungeons and mazes are mostly floor and wall.
        const qint64 plain = count("0") + count("1"),
                     inked = qint64(m_grid.ink.width()) * m_grid.ink.height();
        const bool isPlain = count("0") > count("11") + count("12") && count("1") > 0 &&
                             (plain + count("10")) * 10 >= inked * 9;
        if (showsOwnNumbers(m_grid) && !isPlain)
            m_input.warn(
                Tr::tr("Read the numbers as Warren's own, in which 13 is grass and 16 is water."),
                Tr::tr("If they are another program's tile numbers, give --option symbols=foreign."));
    }

    /// In a closed map floor never meets `nothing`, so it may be a trail or pellets on a floor of spaces.
    void warnOfFloorBesideNothing(const QString &floor) {
        if (m_legend.given(" ").isEmpty() && m_evidence.hasBlanksBeside(floor))
            m_input.warn(
                Tr::tr("Read '%1' as floor and spaces as nothing, though they lie side by side.").arg(floor),
                Tr::tr("If spaces are floor too, give --legend floor=space."));
    }

    // Markers.

    /// S and G, S and E, or A and B, in either case; or @ for the start.
    void guessMarkers(bool isOwn) {
        const auto firstOf = [&](std::u32string_view glyphs, qint64 most) {
            for (const QString &symbol : eachGlyph(glyphs))
                if (open(symbol) > 0 && open(symbol) <= most)
                    return symbol;
            return QString();
        };
        // More of a letter than this is terrain.
        const qint64 most = 16,
                     mostOfOurs = isOwn || open("S") == 1 ? std::numeric_limits<qint64>::max() : most;
        QString start = firstOf(U"S", mostOfOurs), goal = firstOf(U"G", mostOfOurs);
        start = start.isEmpty() ? firstOf(U"s@", 1) : start;
        goal = goal.isEmpty() ? firstOf(U"gEe", most) : goal;
        if (start.isEmpty() && goal.isEmpty() && open(firstOf(U"Aa", 1)) && open(firstOf(U"Bb", most))) {
            start = firstOf(U"Aa", 1);
            goal = firstOf(U"Bb", most);
        }
        // Where letters are keys or monsters, S is one of them, and the player is @.
        const QStringList letters = inkedWhere([&](const QString &each) {
            return each.front().isLetter() && each != goal && open(each) <= most;
        });
        if (open("@") == 1 && start != u"@" && (letters.size() > 1 || goal.isEmpty())) {
            start = "@";
            assume(start, Marker::startType);
        }
        if (!start.isEmpty() && !m_legend.givesAny(Marker::startType))
            m_meanings[start] = Marker::startType;
        if (!goal.isEmpty() && (goal == u"G" || !m_legend.givesAny(Marker::goalType)))
            m_meanings[goal] = Marker::goalType;
        if (meaning(start) == Marker::startType && count(start) > 1)
            m_input.warn(Tr::tr("There are %1 starts, marked S. Solving uses the first.").arg(count(start)));
        // Without a start, or in a crowd, it may as well be a monster.
        const bool isDoubtful = start.isEmpty() || count(goal) > 1 || (start == u"@" && letters.size() > 1);
        if (isDoubtful && meaning(goal) == Marker::goalType && !m_legend.givesAny(Marker::startType))
            assume(goal, Marker::goalType);
    }

    // Other people's symbols.

    void assume(const QString &symbol, const QString &what) {
        m_assumed << (symbol == u" " ? Tr::tr("spaces as %1").arg(what)
                                     : Tr::tr("'%1' as %2").arg(symbol, what));
    }

    void setIfOpen(const QStringList &symbols, const QString &kind) {
        for (const QString &symbol : openAmong(symbols))
            m_meanings[symbol] = kind;
    }

    /// A glyph that a kind can keep becomes a solid kind of its own, and so is written back as it was.
    void makeSolid(const QString &symbol) {
        const std::u32string points = symbol.toStdU32String();
        if (!m_grid.isTable && points.size() == 1 && isGlyph(points[0]) && !m_defaults.findGlyph(points[0])) {
            m_solid << symbol;
            return;
        }
        m_meanings[symbol] = "wall";
        assume(symbol, "wall");
    }

    void guessByEvidence(bool isDrawing) {
        for (const Kind &kind : m_defaults.kinds())
            setIfOpen({kind.id}, kind.id);
        setIfOpen(eachGlyph(U".·░□⬜"), "floor");
        setIfOpen(inkedWhere([](const QString &each) { return each >= u"─" && each <= u"╿"; }), "wall");
        if (isDrawing)
            setIfOpen(eachGlyph(U"#+-|_o"), "wall");
        else if (!guessMinusOne())
            guessUsualWall();
        guessUnknownWalls();

        const SymbolMeanings own = ownGlyphs();
        for (const QString &symbol : openAmong(m_inked))
            if (own.contains(symbol))
                assume(symbol, m_meanings[symbol] = own[symbol]);
        guessBlank(isDrawing);

        const auto isLarge = [](const QString &symbol) { return symbol.toLongLong() > 9; };
        if (m_grid.isTable && !inkedWhere([&](const QString &each) {
                                   return isLarge(each) && m_legend.given(each).isEmpty();
                               }).isEmpty())
            m_input.warn(
                Tr::tr("These look like another program's tile numbers, so what is solid is a guess."),
                Tr::tr("If they are Warren's own, give --option symbols=warren."));
        if (!m_assumed.isEmpty())
            m_input.warn(Tr::tr("Read %1.").arg(shortList(m_assumed)),
                         Tr::tr("Change that with --legend KIND=GLYPH."));
    }

    /// In a grid of small numbers -1 is a wall. Among tile numbers it is an empty cell, as Tiled writes it.
    bool guessMinusOne() {
        if (m_legend.given("-1") == u"wall")
            setIfOpen({"0"}, "floor");
        if (open("-1") == 0 || m_legend.givesAny("wall"))
            return m_legend.given("-1") == u"wall";
        qint64 tileNumbers = 0;
        for (const QString &symbol : m_inked)
            tileNumbers += symbol.toLongLong() > 9 ? count(symbol) : 0;
        const bool isEnclosed = !m_rim.isEmpty() && m_rim != u"-1";
        const bool fillsTheInside = m_rim == u"0" ? m_evidence.liesLikeFloor("-1") : count("-1") > count("0");
        if (tileNumbers > count("0") || (isEnclosed && fillsTheInside)) {
            assume("-1", m_meanings["-1"] = "floor");
            for (const QString &symbol : openAmong(m_inked))
                makeSolid(symbol);
            return true;
        }
        if (isEnclosed && m_rim != u"0")
            return false;
        if (open("1") > few)
            m_input.doubt(Tr::tr("Either 1 or -1 could be the wall."),
                          Tr::tr("Say which with --legend wall=1 or --legend wall=-1."));
        m_meanings["-1"] = "wall";
        if (m_rim != u"-1")
            assume("-1", "wall");
        setIfOpen({"0"}, "floor");
        return true;
    }

    /// The symbols that people mostly draw walls with.
    void guessUsualWall() {
        const QString one = spelledLike({"1", "true"}), zero = spelledLike({"0", "false"});
        const QStringList drawn =
            m_legend.givesAny("wall") ? openAmong({"#"}) : openAmong(eachGlyph(U"#*Xx█▓■⬛"));
        const bool isBinary =
            open(one) > 0 && count("#") == 0 &&
            (count(zero) > 0 || (!m_legend.givesAny("wall") && count(one) > count(drawn.value(0))));
        if (m_legend.given(zero) == u"wall" || m_legend.given(one) == u"floor") {
            // Whoever says that 0 is the wall, or 1 the floor, means the other one too.
            setIfOpen({zero}, "wall");
            setIfOpen({one}, "floor");
            return;
        }
        if (isBinary || m_grid.isTable || (m_inked.size() == 1 && count(" ") == 0))
            setIfOpen({zero}, "floor");
        const QString wall = isBinary ? one : drawn.value(0);
        if (wall.isEmpty())
            return;

        const bool isEnclosed = !m_rim.isEmpty() && m_rim != wall && m_rim != u"." && wall != u"#" &&
                                m_legend.given(m_rim).isEmpty() && isWalkable(m_rim);
        if (isEnclosed && m_evidence.liesLikeFloor(wall)) {
            assume(m_rim, m_meanings[m_rim] = "wall");
            assume(wall, m_meanings[wall] = "floor");
            return;
        }
        const bool bordersLittle = m_evidence.borderShare(wall) < 0.25;
        // Beside no usual floor, and not around the map, it may as well be the path.
        if (floors().isEmpty() && count(" ") == 0 && m_rim != wall && m_inked.size() > 1)
            assume(wall, "wall");
        if (wall == one && count(zero) > 0 && bordersLittle &&
            std::min(m_grid.ink.width(), m_grid.ink.height()) >= 4)
            m_input.warn(Tr::tr("Read %1 as floor, so the border is open.").arg(zero),
                         Tr::tr("If it is the wall, give --legend wall=%1.").arg(zero));
        const QString rival = isBinary ? QString() : drawn.value(1);
        if (wall != u"#" && (drawn.contains("#") || (open(rival) > few && !m_evidence.isScattered(rival))))
            m_input.doubt(Tr::tr("Either '%1' or '%2' could be the wall.").arg(wall, rival),
                          Tr::tr("Say which with --legend 'wall=%1'.").arg(wall));
        setIfOpen({wall, "#"}, "wall");
    }

    /// Unknown symbols are things on the floor, unless they close the map in or it has no other wall.
    void guessUnknownWalls() {
        QStringList unknown = openAmong(m_inked);
        unknown.removeIf([](const QString &symbol) { return eachGlyph(U"'~^T").contains(symbol); });
        std::ranges::stable_sort(unknown, std::greater(),
                                 [&](const QString &symbol) { return m_evidence.borderShare(symbol); });
        const bool hasWall =
            count("T") + count("^") > few || m_legend.givesAny("wall") ||
            !inkedWhere([&](const QString &symbol) { return !isWalkable(symbol); }).isEmpty();
        if (!hasWall && !unknown.isEmpty()) {
            const QString named = spelledLike({"w", "wall"});
            if (open(named) > few) {
                makeSolid(named);
            } else if (open("F") > few && m_grid.counts[0] > 0 && floors().isEmpty()) {
                assume("F", m_meanings["F"] = "floor");
                return;
            } else if (count(unknown.front()) > few) {
                makeSolid(unknown.front());
            }
        }
        const QStringList inside = floors().isEmpty() && count(" ") > 0 ? QStringList{" "} : floors();
        const auto staysInside = [&](const QString &floor) { return m_evidence.borderShare(floor) < 0.1; };
        if (!inside.isEmpty() && std::ranges::all_of(inside, staysInside))
            for (const QString &symbol : openAmong(unknown))
                if (m_evidence.borderShare(symbol) >= 0.1 && count(symbol) > few)
                    makeSolid(symbol);
    }

    /// Blanks are the floor, unless the map has another that they never meet indoors.
    void guessBlank(bool isDrawing) {
        if (floors().isEmpty() && open("?") > few && open("?") * 4 > count("#") && count("#") > 0) {
            m_input.doubt(
                Tr::tr("'?' is what Java prints for floor, doors and water alike when its output is "
                       "not UTF-8."),
                Tr::tr("Run Java with -Dfile.encoding=UTF-8, or give --legend 'floor=?'."));
            m_meanings["?"] = "floor";
        }
        const bool hasWall =
            !inkedWhere([&](const QString &symbol) { return !isWalkable(symbol); }).isEmpty();
        const bool floorIsNumber = m_grid.isTable && wholeNumber(floors().value(0).toStdString());
        if (floors().isEmpty() || isDrawing) {
            m_meanings[" "] = "floor";
        } else if (floorIsNumber && open(" ") > 0) {
            // Among numbers a blank is a missing value, and is reported as unknown.
        } else if (hasWall && open(" ") > 0 && m_evidence.enclosesBlanksBeside(floors())) {
            assume(" ", m_meanings[" "] = "floor");
        } else {
            m_meanings[" "] = "nothing";
            if (hasWall)
                warnOfFloorBesideNothing(floors().front());
        }
    }

    const SymbolGrid &m_grid;
    const Legend &m_legend;
    Input &m_input;
    const Palette m_defaults;
    const GridEvidence m_evidence;
    const QString m_rim;
    const QStringList m_inked;
    SymbolMeanings m_meanings;
    /// Those that become solid kinds of their own.
    QStringList m_solid;
    QStringList m_assumed;
};

} // namespace

Parameter symbolsOption() {
    return choiceOption("symbols", {"auto", "warren", "foreign"}, Tr::tr("Symbols"),
                        Tr::tr("Whether the glyphs and numbers are those that Warren writes."),
                        {Tr::tr("Automatic"), Tr::tr("Warren's own"), Tr::tr("Another program's")});
}

QList<Guess> guessSymbols(const SymbolGrid &grid, Dialect dialect, const Legend &legend, Input &input) {
    return SymbolGuesser(grid, legend, input).guess(dialect);
}

} // namespace warren

#include "formats/text/glyph_guesses.h"

#include "formats/text/te_tiles.h"

namespace warren {
namespace {

class GlyphGuesser {
public:
    GlyphGuesser(const GlyphCounts &counts, Dialect dialect, const Legend &legend, Input &input)
        : m_counts(counts), m_dialect(dialect), m_legend(legend), m_input(input),
          m_guesses(guessMarkers(counts, legend)) {}

    GlyphGuesses guess() {
        const Palette defaults;
        for (const Kind &kind : defaults.kinds())
            m_guesses[kind.glyph] = kind.id;
        if (m_dialect == Dialect::Any && showsTeTiles())
            m_dialect = Dialect::TeTile;
        if (m_dialect == Dialect::TeTile)
            for (Tile each = 0; each < tile::DefaultCount; ++each)
                m_guesses[teTiles[each].glyph] = defaults[each].id;
        else
            guessWalls();
        guessSpace();
        return m_guesses;
    }

private:
    /// How often a glyph occurs that the user has not explained.
    qint64 open(char32_t glyph) const {
        return m_legend.given(glyphText(glyph)).isEmpty() ? m_counts.value(glyph) : 0;
    }

    bool showsTeTiles() const {
        // Alone, a full block is how people draw a wall, not a locked door.
        const auto isTelling = [&](const TeTile &each) {
            return each.glyph > 127 && each.glyph != U'█' && m_counts.contains(each.glyph);
        };
        const bool wallsAreBlocks = m_counts.value(U'█') > 4 && !m_counts.contains(U'#');
        if (wallsAreBlocks)
            return std::ranges::count_if(teTiles, isTelling) > 1;
        return std::ranges::any_of(teTiles, isTelling) ||
               (m_counts.contains(U'"') && !m_counts.contains(U'.') && m_counts.contains(U'#'));
    }

    void guessWalls() {
        for (const char32_t glyph : std::u32string_view(U"·░□⬜"))
            m_guesses[glyph] = "floor";
        for (auto each = m_counts.keyBegin(); each != m_counts.keyEnd(); ++each) {
            const bool drawsBoxes = *each >= U'─' && *each <= U'╿';
            if (drawsBoxes ||
                (m_dialect == Dialect::Drawing && std::u32string_view(U"+-|_o").find(*each) != size_t(-1)))
                m_guesses[*each] = "wall";
        }
        if (m_dialect == Dialect::Drawing || m_legend.givesAny("wall"))
            return;
        if (open(U'1') > 0 && !m_counts.contains(U'#')) {
            m_guesses[U'1'] = "wall";
            m_guesses[U'0'] = "floor";
            return;
        }
        if (open(U'0') > 0 && m_counts.size() == 1)
            m_guesses[U'0'] = "floor";

        std::u32string walls = U"#*Xx█▓■⬛";
        std::erase_if(walls, [&](char32_t glyph) { return open(glyph) == 0; });
        std::ranges::stable_sort(walls, std::greater(), [&](char32_t glyph) { return open(glyph); });
        if (walls.empty())
            return;
        m_guesses[walls.front()] = "wall";
        // Beside more of #, another glyph is a path or a prize. So are one or two of anything.
        constexpr qint64 few = 2;
        if (walls.size() > 1 && walls.front() != U'#' && (open(walls[1]) > few || open(U'#') > 0))
            m_input.doubt(Tr::tr("Either '%1' or '%2' could be the wall.")
                              .arg(glyphText(walls[0]), glyphText(walls[1])),
                          Tr::tr("Say which with --legend 'wall=%1'.").arg(glyphText(walls[0])));
    }

    void guessSpace() {
        bool hasFloor = m_dialect == Dialect::TeTile;
        for (auto each = m_counts.keyBegin(); each != m_counts.keyEnd(); ++each) {
            const QString given = m_legend.given(glyphText(*each));
            hasFloor |= *each != U' ' && (given.isEmpty() ? m_guesses.value(*each) : given) == u"floor";
        }
        if (hasFloor && m_dialect != Dialect::Drawing)
            return;
        if (m_counts.contains(U'#') && open(U'?') * 4 > m_counts.value(U'#') && open(U'?') > 2) {
            m_input.doubt(
                Tr::tr("'?' is what Java prints for floor, doors and water alike when its output is "
                       "not UTF-8."),
                Tr::tr("Run Java with -Dfile.encoding=UTF-8, or give --legend 'floor=?'."));
            m_guesses[U'?'] = "floor";
            return;
        }
        m_guesses[U' '] = "floor";
        if (open(U' ') == 0)
            return;
        // This is not Warren's own text, so Warren's glyphs may mean something else in it.
        QStringList borrowed;
        const Palette defaults;
        for (const Kind &kind : defaults.kinds().sliced(tile::Door))
            if (open(kind.glyph) > 0 && m_guesses[kind.glyph] == kind.id)
                borrowed << Tr::tr("'%1' as %2").arg(glyphText(kind.glyph), kind.id);
        if (!borrowed.isEmpty())
            m_input.warn(Tr::tr("Read spaces as floor, and %1.").arg(borrowed.join(", ")),
                         Tr::tr("Change that with --legend KIND=GLYPH."));
    }

    const GlyphCounts &m_counts;
    Dialect m_dialect;
    const Legend &m_legend;
    Input &m_input;
    GlyphGuesses m_guesses;
};

} // namespace

GlyphGuesses guessMarkers(const GlyphCounts &counts, const Legend &legend) {
    const auto firstOf = [&](std::u32string_view glyphs, qint64 most) {
        for (const char32_t glyph : glyphs)
            if (counts.contains(glyph) && counts[glyph] <= most && legend.given(glyphText(glyph)).isEmpty())
                return glyph;
        return char32_t(0);
    };
    // More of a letter than this is terrain.
    constexpr qint64 mostGoals = 16;
    char32_t start = counts.contains(U'S') ? U'S' : firstOf(U"s@", 1);
    char32_t goal = counts.contains(U'G') ? U'G' : firstOf(U"gEe", mostGoals);
    if (!start && !goal && firstOf(U"Aa", 1) && firstOf(U"Bb", mostGoals)) {
        start = firstOf(U"Aa", 1);
        goal = firstOf(U"Bb", mostGoals);
    }
    GlyphGuesses guesses;
    if (start && !legend.givesAny(Marker::startType))
        guesses[start] = Marker::startType;
    if (goal && (goal == U'G' || !legend.givesAny(Marker::goalType)))
        guesses[goal] = Marker::goalType;
    return guesses;
}

GlyphGuesses guessGlyphs(const GlyphCounts &counts, Dialect dialect, const Legend &legend, Input &input) {
    return GlyphGuesser(counts, dialect, legend, input).guess();
}

Kind kindForGlyph(char32_t glyph, bool walkable) {
    return {.id = QString("glyph_%1").arg(uint(glyph), 0, 16), .glyph = glyph, .walkable = walkable};
}

} // namespace warren

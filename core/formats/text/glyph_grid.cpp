#include "formats/text/glyph_grid.h"

#include "formats/io/grid_builder.h"
#include "formats/text/text_body.h"
#include "model/input_limits.h"

#include <set>

namespace warren {
namespace {

/// The glyphs of a line, with the spaces that word processors put in made plain.
std::u32string lineGlyphs(const Line &line) {
    if (line.text.size() > size_t(8) * limits::mapSide)
        line.fail(Tr::tr("The line is too long: the limit of the map size is %1 tiles a side.")
                      .arg(limits::mapSide));
    std::u32string glyphs = codePoints(line.text);
    if (glyphs.size() != line.text.size())
        std::ranges::replace(glyphs, U'\u00a0', U' ');
    return glyphs;
}

/// Whether a line at the edge is words or numbers that the rows within do not share.
bool isCaption(const Line &line, const std::set<char32_t> &mapGlyphs, size_t mapWidth) {
    const std::u32string glyphs = lineGlyphs(line);
    std::u32string strange;
    size_t familiar = 0;
    for (const char32_t glyph : glyphs) {
        if (mapGlyphs.contains(glyph))
            familiar += glyph != U' ';
        else if (QChar::isLetterOrNumber(glyph))
            strange += glyph;
    }
    const auto numbers = words(line.text, 3);
    const bool isSize =
        numbers.size() == 2 && wholeNumber(numbers[0]) && wholeNumber(numbers[1]) && familiar == 0;
    if (isSize || glyphs.starts_with(U"```"))
        return true;
    const bool onlyMarkers = strange.find_first_not_of(U"SGEABTsgeab") == std::u32string::npos;
    if (strange.empty() || (onlyMarkers && (strange.size() <= 2 || glyphs.size() == mapWidth)))
        return false;
    if (glyphs.size() != mapWidth)
        return strange.size() >= familiar || strange.size() >= 3;
    return strange.size() >= familiar && strange.find_first_not_of(strange.front()) != std::u32string::npos;
}

bool hasWords(const Line &line) {
    std::set<char32_t> letters;
    size_t letterCount = 0;
    size_t others = 0;
    for (const char32_t glyph : lineGlyphs(line)) {
        if (QChar::isLetterOrNumber(glyph) && std::u32string_view(U"XTSG").find(glyph) == size_t(-1)) {
            letters.insert(glyph);
            ++letterCount;
        } else {
            others += glyph != U' ';
        }
    }
    return letters.size() >= 3 && letterCount > others;
}

/// Words above a line of = or - are a title, unless that line is a border with its match below.
void dropUnderlinedTitle(std::vector<Line> &lines, Input &input) {
    for (size_t i = 1; i + 1 < std::min(lines.size(), mostTitleLines); ++i) {
        const std::string_view rule = lines[i].text.substr(0, lines[i].text.find_last_not_of(' ') + 1);
        const auto below = std::span(lines).subspan(i + 1);
        if ((rule.starts_with("===") || rule.starts_with("---")) &&
            rule.find_first_not_of(rule[0]) > rule.size() && hasWords(lines[i - 1]) &&
            !std::ranges::any_of(below, [&](const Line &line) {
                return line.text.size() == rule.size() && line.text.ends_with(rule.substr(0, 1));
            })) {
            std::for_each_n(lines.begin(), i, [&](const Line &line) { noteSkipped(input, line); });
            lines = std::vector(below.begin(), below.end());
            return;
        }
    }
}

void dropCaptions(std::vector<Line> &lines, Input &input) {
    dropUnderlinedTitle(lines, input);
    // What the map is made of shows in the lines away from both ends.
    std::vector<Line> inner;
    std::ranges::copy_if(lines, std::back_inserter(inner), [](const Line &line) { return !line.isBlank(); });
    if (inner.size() < 2)
        return;
    inner.erase(inner.begin());
    while (inner.size() > 1 && inner.front().number <= int(mostTitleLines) &&
           (hasWords(inner.front()) || wholeNumber(words(inner.front().text, 1).front())) &&
           inner.front().text.size() != inner[1].text.size())
        inner.erase(inner.begin());
    for (size_t i = 0; i < mostTitleLines && inner.size() > 1 && hasWords(inner.back()); ++i)
        inner.pop_back();
    constexpr size_t sampleRows = 64;
    std::set<char32_t> glyphs;
    size_t width = 0;
    for (size_t i = 0; i < inner.size(); i += inner.size() / sampleRows + 1) {
        const std::u32string row = lineGlyphs(inner[i]);
        glyphs.insert(row.begin(), row.end());
        width = std::max(width, row.size());
    }
    glyphs.erase(U'`');

    auto begin = lines.begin();
    for (auto line = begin; line->number < inner.front().number; ++line)
        if (isCaption(*line, glyphs, width))
            begin = line + 1;
    auto end = lines.end();
    for (auto line = end - 1; line->number > inner.back().number || line->text.starts_with("```"); --line) {
        if (line > begin && isCaption(*line, glyphs, width))
            end = line;
        if (line == begin)
            break;
    }
    std::for_each(lines.begin(), begin, [&](const Line &line) { noteSkipped(input, line); });
    std::for_each(end, lines.end(), [&](const Line &line) { noteSkipped(input, line); });
    lines = std::vector(begin, end);
}

template <typename Predicate>
void dropOuterLines(std::vector<Line> &lines, Predicate isOuter) {
    while (!lines.empty() && isOuter(lines.back()))
        lines.pop_back();
    lines.erase(lines.begin(), std::ranges::find_if_not(lines, isOuter));
}

/// An empty line after every row is how some programs print, not a part of the map.
void dropDoubleSpacing(std::vector<Line> &lines) {
    for (size_t i = 0; i < lines.size(); ++i)
        if (lines[i].text.empty() != (i % 2 == 1))
            return;
    if (lines.size() > 3)
        std::erase_if(lines, [](const Line &line) { return line.text.empty(); });
}

struct GlyphSurvey {
    GlyphCounts counts;
    /// Of the lines that are not blank: the least and greatest length, and the columns that are not space.
    size_t shortest = size_t(-1);
    size_t longest = 0;
    size_t left = size_t(-1);
    size_t right = 0;
    /// Whether even and odd columns hold anything but spaces.
    std::array<bool, 2> usesColumns{};
};

GlyphSurvey surveyGlyphs(const std::vector<Line> &lines, const Progress &progress) {
    GlyphSurvey survey;
    std::vector<qint64> counts(128);
    for (const Line &line : lines) {
        progress.report(double(&line - lines.data()) / double(lines.size()));
        const std::u32string glyphs = lineGlyphs(line);
        const size_t end = glyphs.find_last_not_of(U" \t") + 1;
        if (end == 0)
            continue;
        survey.shortest = std::min(survey.shortest, glyphs.size());
        survey.longest = std::max(survey.longest, glyphs.size());
        const size_t begin = glyphs.find_first_not_of(U" \t");
        survey.left = std::min(survey.left, begin);
        survey.right = std::max(survey.right, end);
        for (size_t x = begin; x < end && !(survey.usesColumns[0] && survey.usesColumns[1]); ++x)
            survey.usesColumns[x % 2] |= glyphs[x] != U' ';
        for (const char32_t glyph : std::u32string_view(glyphs).substr(begin, end - begin)) {
            if (glyph >= counts.size())
                counts.resize(glyph + 1);
            ++counts[glyph];
        }
        if (counts[U'\t'] > 0 || (begin > survey.left && glyphs.find(U'\t', survey.left) < begin))
            line.fail(Tr::tr("A tab stands for an unknown number of tiles. Replace tabs with spaces."));
    }
    for (char32_t glyph = 0; glyph < counts.size(); ++glyph)
        if (counts[glyph] > 0)
            survey.counts[glyph] = counts[glyph];
    return survey;
}

/// Many programs print a space after each tile, to make it look square.
bool isSpacedOut(const GlyphSurvey &survey, size_t rows, Input &input) {
    const QString layout = input.options.text("layout");
    const bool looksSo = survey.usesColumns[0] != survey.usesColumns[1];
    if (layout == u"spaced" && !looksSo)
        throw Error(Tr::tr("The layout is not 'spaced': some characters have no space between them."));
    if (layout == u"spaced" || !looksSo || layout == u"glyphs" || rows < 3 || survey.right - survey.left < 5)
        return layout == u"spaced";
    // Warren's own text is always read literally.
    if (survey.counts.contains(U'.')) {
        input.warn(Tr::tr("Every second column is blank, and was read as tiles."),
                   Tr::tr("If it only separates them, give --option layout=spaced."));
        return false;
    }
    input.warn(Tr::tr("Every second column is blank, and was left out."),
               Tr::tr("To keep it, give --option layout=glyphs."));
    return true;
}

/// In a closed map floor never meets `nothing`, so dots beside spaces may be a trail or pellets on a floor of
/// spaces.
bool hasDotsBesideSpaces(std::span<const Line> lines) {
    constexpr size_t sampleRows = 512;
    return std::ranges::any_of(lines.first(std::min(lines.size(), sampleRows)), [](const Line &line) {
        const std::string_view row = line.text.substr(0, line.text.find_last_not_of(' ') + 1);
        const size_t first = row.find_first_not_of(' ');
        return row.find(". ", first) < row.size() || row.find(" .", first) < row.size();
    });
}

/// Unknown glyphs are things on the floor, but a map without a known wall has its walls among them.
char32_t likelyUnknownWall(const GlyphCounts &counts, const GlyphGuesses &guesses, const Legend &legend,
                           const Line &firstRow) {
    for (auto each = counts.keyBegin(); each != counts.keyEnd(); ++each)
        if (guesses.value(*each) == u"wall")
            return 0;
    const std::u32string row = lineGlyphs(firstRow);
    const size_t first = row.find_first_not_of(U' ');
    return legend.givesAny("wall") || first == std::u32string::npos ? 0 : row[first];
}

} // namespace

Map readGlyphGrid(std::vector<Line> lines, Dialect dialect, Input &input) {
    if (findsTitles(input))
        dropCaptions(lines, input);
    dropOuterLines(lines, [](const Line &line) { return line.text.empty(); });
    dropDoubleSpacing(lines);
    if (lines.empty())
        throw Error(Tr::tr("The file holds no map."));
    if (lines.size() > size_t(2) * limits::mapSide)
        limits::checkedMapSize(qint64(lines.front().text.size()), qint64(lines.size()));
    GlyphSurvey survey = surveyGlyphs(lines, input.request.progress.part(0, 0.5));
    if (survey.counts.isEmpty() && dialect != Dialect::TeTile)
        throw Error(Tr::tr("The file holds no map, only spaces."));
    if (survey.counts.isEmpty())
        survey.shortest = survey.longest = survey.right = lines.front().text.size();

    Legend legend(input);
    const GlyphGuesses guesses = guessGlyphs(survey.counts, dialect, legend, input);
    const QString space = legend.given(" ").isEmpty() ? guesses[U' '] : legend.given(" ");
    const size_t step = dialect == Dialect::Any && isSpacedOut(survey, lines.size(), input) ? 2 : 1;
    // Margins of `nothing` are tiles; margins of floor are indentation. Ragged lines have no right margin.
    const bool keepsMargins = space == u"nothing" && step == 1 && !lines.front().text.starts_with('\t');
    const size_t left = keepsMargins ? 0 : survey.left;
    const size_t right = keepsMargins && survey.shortest == survey.longest ? survey.longest : survey.right;
    dropOuterLines(lines, [&](const Line &line) {
        return line.isBlank() && !(keepsMargins && line.text.size() >= right);
    });
    const QSize size = limits::checkedMapSize(qint64((right - left + step - 1) / step), qint64(lines.size()));
    if (const auto gap = std::ranges::find_if(lines, &Line::isBlank); !keepsMargins && gap != lines.end())
        input.warn(Tr::tr("Line %1 is empty, and was read as a row of the map.").arg(gap->number));

    qint64 spaces = qint64(size.width()) * size.height();
    survey.counts.remove(U' ');
    for (const qint64 count : std::as_const(survey.counts))
        spaces -= count;
    if (spaces > 0)
        survey.counts[U' '] = spaces;
    if (survey.counts.value(U'S') > 1 && legend.given("S").isEmpty())
        input.warn(Tr::tr("There are %1 starts, marked S. Solving uses the first.").arg(survey.counts[U'S']));

    if (keepsMargins && dialect == Dialect::Any && legend.given(" ").isEmpty() && hasDotsBesideSpaces(lines))
        input.warn(Tr::tr("Read '.' as floor and spaces as nothing, though they lie side by side."),
                   Tr::tr("If spaces are floor too, give --legend floor=space."));

    const char32_t solid = likelyUnknownWall(survey.counts, guesses, legend, lines.front());
    std::vector<Meaning> meanings(std::max(survey.counts.lastKey(), U' ') + 1);
    for (auto each = survey.counts.constBegin(); each != survey.counts.constEnd(); ++each)
        meanings[each.key()] = legend.resolve(glyphText(each.key()), *each, guesses.value(each.key()),
                                              kindForGlyph(each.key(), each.key() != solid));
    meanings[U'\t'] = meanings[U' '];
    return legend.finish(buildGrid(size.width(), size.height(), input.request.progress.part(0.5, 1),
                                   [&](int y, std::span<Tile> row) {
                                       std::u32string glyphs = lineGlyphs(lines[size_t(y)]);
                                       glyphs.resize(right, U' ');
                                       for (size_t x = 0; x < row.size(); ++x) {
                                           const Meaning &meaning = meanings[glyphs[left + x * step]];
                                           row[x] = meaning.tile;
                                           legend.place(meaning, {int(x), y});
                                       }
                                   }));
}

} // namespace warren

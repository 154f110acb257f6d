//  _____    A line is a row of cells. Each cell takes two characters: its south wall,
// |  _  |   and then its east wall. The first line holds the north border.
// |_|___|
#include "formats/io/grid_builder.h"
#include "formats/text/text_body.h"
#include "formats/text/wall_mazes.h"

namespace warren {
namespace {

constexpr size_t nowhere = std::string_view::npos;

bool isTop(const Line &line) {
    return line.text.find_first_not_of("_. ") == nowhere && line.text.find('_') != nowhere;
}

/// Some programs put dots where the posts are.
bool isRow(const Line &line) {
    return !line.isBlank() && line.text.find_first_not_of("_|. ") == nowhere;
}

char glyphAt(const Line &line, size_t column) {
    return column < line.text.size() ? line.text[column] : ' ';
}

} // namespace

std::optional<Map> readUnderscoreMaze(const std::vector<Line> &lines, Input &input) {
    const auto titles = std::span(lines).first(std::min(lines.size(), mostTitleLines));
    const auto top = lines.begin() + (std::ranges::find_if(titles, isTop) - titles.begin());
    if (top == lines.end() || !isTop(*top))
        return {};
    const std::span rows(top + 1, std::find_if_not(top + 1, lines.end(), isRow));
    const std::span below(top + 1 + std::ssize(rows), lines.end());
    size_t left = nowhere, right = 0;
    for (const Line &row : rows) {
        if (const size_t first = row.text.find('|'); first != nowhere) {
            left = std::min(left, first);
            right = std::max(right, row.text.rfind('|'));
        }
    }
    const auto isOnLattice = [&](const Line &row) {
        for (size_t x = row.text.find('|'); x != nowhere; x = row.text.find('|', x + 1))
            if ((x - left) % 2)
                return false;
        return true;
    };
    if (left >= right || !std::ranges::all_of(rows, isOnLattice) ||
        std::ranges::any_of(below, [](const Line &line) { return line.text.find('|') != nowhere; }))
        return {};
    std::for_each(lines.begin(), top, [&](const Line &line) { noteSkipped(input, line); });
    std::ranges::for_each(below, [&](const Line &line) { noteSkipped(input, line); });

    // Trimming the whole text takes the space before the north border.
    const size_t lost = left == 0 && glyphAt(*top, 0) == '_' && top->text.rfind('_') + 2 == right;
    return Map(buildGrid(qint64(right - left + 1), 2 * std::ssize(rows) + 1, input.request.progress,
                         [&](int y, std::span<Tile> tiles) {
                             const Line &line = top[(y + 1) / 2];
                             for (size_t x = 0; x < tiles.size(); ++x) {
                                 const char glyph = glyphAt(line, left + x - (y == 0 ? lost : 0));
                                 const bool isWall = y % 2 ? glyph == '|' : x % 2 == 0 || glyph == '_';
                                 tiles[x] = isWall ? tile::Wall : tile::Floor;
                             }
                         }));
}

} // namespace warren

//  _____    A line is a row of cells. Each cell is its south wall, in one to three characters,
// |  _  |   and then its east wall. The first line holds the north border.
// |_|___|
#include "formats/text/text_body.h"
#include "formats/text/wall_mazes.h"
#include "model/grid_builder.h"
#include "platform/qt.h"

namespace warren {
namespace {

/// Some programs put dots where the posts are.
constexpr std::string_view strokes = "|_. \t";
constexpr size_t nowhere = std::string_view::npos;

bool holds(const Line &line, std::string_view text) {
    return line.text.find(text) != nowhere;
}

bool hasOnlyStrokes(const Line &line) {
    return line.text.find_first_not_of(strokes) == nowhere;
}

char glyphAt(const Line &line, size_t column) {
    return column < line.text.size() ? line.text[column] : ' ';
}

/// The columns of the west and east borders, and the distance between posts.
struct Posts {
    size_t left = nowhere, right = 0, pitch = 0;

    bool fit(const Line &row) const {
        for (size_t x = left; x < std::min(right + 1, row.text.size()); ++x) {
            const size_t offset = (x - left) % pitch;
            if (offset > 0 && (row.text[x] == '|' || row.text[x] == '.'))
                return false;
            if (offset > 1 && (row.text[x] == '_') != (row.text[x - 1] == '_'))
                return false;
        }
        return true;
    }
};

std::optional<Posts> findPosts(std::span<const Line> rows) {
    Posts posts;
    for (const Line &row : rows) {
        posts.left = std::min(posts.left, row.text.find('|'));
        posts.right = std::max(posts.right, row.text.rfind('|'));
    }
    // Wide cells also fit half their pitch, so the widest comes first.
    for (posts.pitch = 4; posts.pitch > 1 && posts.left < posts.right; --posts.pitch)
        if (std::ranges::all_of(rows, [&](const Line &row) { return posts.fit(row); }))
            return posts;
    return {};
}

} // namespace

std::optional<Map> readUnderscoreMaze(std::span<const Line> lines, Input &input) {
    const auto hasBar = [](const Line &line) { return holds(line, "|"); };
    const auto head = lines.first(std::min(lines.size(), mostTitleLines));
    const auto first = std::ranges::find_if(head, hasBar);
    if (first == head.begin() || first == head.end() || !holds(first[-1], "_") || !hasOnlyStrokes(first[-1]))
        return {};
    const Line &top = first[-1];
    const std::span rows(first, std::find_if_not(first, lines.end(), hasBar));
    std::vector<Line> others(lines.begin(), first - 1);
    others.insert(others.end(), rows.end(), lines.end());
    const auto isOfTheMap = [&](const Line &line) {
        return hasBar(line) || holds(line, "##") || (!findsTitles(input) && !line.isBlank());
    };
    const std::optional<Posts> posts = findPosts(rows);
    if (!posts || !holds(rows.back(), "_") || std::ranges::any_of(others, isOfTheMap) ||
        input.request.legend.contains("_") || input.request.legend.contains("|"))
        return {};
    if (const auto marked = std::ranges::find_if_not(rows, hasOnlyStrokes); marked != rows.end())
        input.doubt(Tr::tr("Line %1: In a maze of _ and |, any other sign hides whether there is a wall.")
                        .arg(marked->number),
                    Tr::tr("Put _ or a space in its place, or give --option layout=glyphs."));

    // Trimming the whole text takes the space before the north border.
    const size_t lost = posts->left == 0 && glyphAt(top, 0) == '_' && top.text.rfind('_') + 2 == posts->right;
    const auto cells = qint64((posts->right - posts->left) / posts->pitch);
    reportNotes(input, others, top.number, {int(2 * cells + 1), int(2 * rows.size() + 1)});
    return Map(buildGrid(2 * cells + 1, 2 * std::ssize(rows) + 1, input.request.progress,
                         [&](int y, std::span<Tile> tiles) {
                             const Line &line = y == 0 ? top : rows[size_t(y - 1) / 2];
                             for (size_t x = 0; x < tiles.size(); ++x) {
                                 const size_t column = posts->left + x / 2 * posts->pitch + x % 2;
                                 const char glyph = glyphAt(line, column - (y == 0 ? lost : 0));
                                 const bool isWall = y % 2 ? glyph == '|' : x % 2 == 0 || glyph == '_';
                                 tiles[x] = isWall ? tile::Wall : tile::Floor;
                             }
                         }));
}

} // namespace warren

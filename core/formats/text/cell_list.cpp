#include "formats/text/cell_table.h"
#include "formats/text/text_body.h"
#include "formats/text/wall_mazes.h"
#include "model/input_limits.h"
#include "platform/qt.h"

#include <set>

namespace warren {
namespace {

struct ListedCell {
    qint64 x;
    qint64 y;
    /// North, east, south and west.
    std::array<bool, 4> walls;
    bool countsFromTop = false;
};

/// "(row, column)",E,W,N,S, counted from 1 and with 1 for a way through, as pyamaze saves its mazes.
std::optional<ListedCell> cellWithWays(std::span<const std::string_view> cells) {
    const auto isFlag = [](std::string_view cell) { return cell == "0" || cell == "1"; };
    const size_t comma = cells[0].find(", ");
    if (!cells[0].starts_with('(') || !cells[0].ends_with(')') || comma == std::string_view::npos ||
        !std::ranges::all_of(cells.subspan(1), isFlag))
        return {};
    const qint64 row = wholeNumber(cells[0].substr(1, comma - 1)).value_or(0);
    const qint64 column = wholeNumber(cells[0].substr(comma + 2, cells[0].size() - comma - 3)).value_or(0);
    if (row < 1 || column < 1)
        return {};
    return ListedCell{.x = column - 1,
                      .y = row - 1,
                      .walls = {cells[3] == "0", cells[1] == "0", cells[4] == "0", cells[2] == "0"},
                      .countsFromTop = true};
}

std::optional<ListedCell> listedCell(std::span<const std::string_view> cells) {
    if (cells.size() != 6)
        return cells.size() == 5 ? cellWithWays(cells) : std::nullopt;
    ListedCell cell{wholeNumber(cells[0]).value_or(-1), wholeNumber(cells[1]).value_or(-1), {}};
    for (size_t side = 0; side < 4; ++side) {
        if (cells[side + 2] != "0" && cells[side + 2] != "1")
            return {};
        cell.walls[side] = cells[side + 2] == "1";
    }
    return cell.x < 0 || cell.y < 0 ? std::nullopt : std::optional(cell);
}

} // namespace

bool looksLikeCellList(std::span<const Line> lines) {
    CellTable table(lines);
    std::set<std::pair<qint64, qint64>> places;
    size_t others = 0;
    for (Line line : lines) {
        line.text = line.text.substr(0, 512);
        const auto parts = table.filledCells(line);
        const auto cell = listedCell(parts);
        const bool namesColumns = parts.size() == 6 && parts.front().empty();
        if (namesColumns || (cell && !places.emplace(cell->x, cell->y).second))
            return false;
        others += !cell && !line.isBlank();
    }
    // Up to four lines of 0 and 1 may as well be a grid.
    return places.size() > std::max<size_t>(4, others);
}

Map readCellList(const std::vector<Line> &lines, Input &input) {
    CellTable table(lines);
    std::vector<std::pair<ListedCell, const Line *>> cells;
    std::vector<Line> notes;
    qint64 columns = 0;
    qint64 rows = 0;
    for (const Line &line : lines) {
        const auto parts = table.filledCells(line);
        if (const auto cell = listedCell(parts)) {
            columns = std::max(columns, std::min<qint64>(cell->x, INT_MAX) + 1);
            rows = std::max(rows, std::min<qint64>(cell->y, INT_MAX) + 1);
            cells.emplace_back(*cell, &line);
        } else if (isNumberRow(parts) && (!cells.empty() || parts.size() > 2)) {
            line.fail(Tr::tr("A cell is 'x y N E S W', with 1 for a wall and 0 for none."));
        } else {
            notes.push_back(line);
        }
    }
    if (cells.empty())
        throw Error(Tr::tr("This is neither a +---+ drawing nor lines of 'x y N E S W'."));
    const Size size = limits::checkedMapSize(2 * columns + 1, 2 * rows + 1);
    if (std::ssize(cells) != columns * rows)
        throw Error(Tr::tr("A maze of %1x%2 cells needs %3 lines, but there are %4.")
                        .arg(columns)
                        .arg(rows)
                        .arg(columns * rows)
                        .arg(cells.size()));

    Map map(size, tile::Wall);
    constexpr Point sides[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    for (const auto &[cell, line] : cells) {
        const Point centre(int(2 * cell.x + 1),
                           int(cell.countsFromTop ? 2 * cell.y + 1 : 2 * (rows - cell.y) - 1));
        if (map.tiles.at(centre) == tile::Floor)
            line->fail(Tr::tr("The cell %1,%2 is listed twice.").arg(cell.x).arg(cell.y));
        map.tiles.set(centre, tile::Floor);
        for (size_t side = 0; side < 4; ++side) {
            const Point neighbour = centre + sides[side] * 2;
            const Tile between = cell.walls[side] ? tile::Wall : tile::Floor;
            if (map.tiles.contains(neighbour) && map.tiles.at(neighbour) == tile::Floor &&
                map.tiles.at(centre + sides[side]) != between)
                line->fail(Tr::tr("The cell %1,%2 and its neighbour disagree about the wall between them.")
                               .arg(cell.x)
                               .arg(cell.y));
            map.tiles.set(centre + sides[side], between);
        }
    }
    reportNotes(input, notes, cells.front().second->number, size);
    if (!cells.front().first.countsFromTop)
        addMicromouseMarkers(map);
    return map;
}

void addMicromouseMarkers(Map &map) {
    map.markers << Marker{Marker::startType, {1, map.height() - 2}};
    const int columns = map.width() / 2;
    const int rows = map.height() / 2;
    for (int y = (rows - 1) / 2; y <= rows / 2; ++y)
        for (int x = (columns - 1) / 2; x <= columns / 2; ++x)
            map.markers << Marker{Marker::goalType, {2 * x + 1, 2 * y + 1}};
}

} // namespace warren

#include "flows/spawn_table.h"

#include <charconv>

namespace warren::plugins {
namespace {

Texts split(std::string_view text, std::string_view separators) {
    Texts parts;
    for (size_t begin = 0; begin <= text.size();) {
        const size_t end = std::min(text.find_first_of(separators, begin), text.size());
        parts.emplace_back(text.substr(begin, end - begin));
        begin = end + 1;
    }
    return parts;
}

std::string lowered(std::string text) {
    for (char &letter : text)
        letter = letter >= 'A' && letter <= 'Z' ? char(letter - 'A' + 'a') : letter;
    return text;
}

bool isTypeId(const std::string &text) {
    return !text.empty() && text.size() <= WARREN_MAX_ID &&
           lowered(text).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") == std::string::npos;
}

/// A spreadsheet may write 2 as 2.0.
std::optional<int> numberIn(std::string_view text) {
    int number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    const std::string_view rest(end, text.data() + text.size());
    const bool isWhole = rest.empty() || ((rest[0] == '.' || rest[0] == ',') &&
                                          rest.find_first_not_of('0', 1) == std::string_view::npos);
    return error == std::errc() && isWhole && number >= 0 ? std::optional(number) : std::nullopt;
}

/// "2", "1..3", "1-3" or "2+".
std::optional<Range> rangeIn(std::string text) {
    std::erase(text, ' ');
    for (const std::string_view sign : {"..", "-", "–", "to", "+"}) {
        const size_t at = text.find(sign);
        if (at == std::string::npos)
            continue;
        const std::string upper = text.substr(at + sign.size());
        const auto least = numberIn(text.substr(0, at)), most = upper.empty() ? INT_MAX : numberIn(upper);
        return least && most && *least <= *most ? std::optional(Range{*least, *most}) : std::nullopt;
    }
    const std::optional<int> number = numberIn(text);
    return number ? std::optional(Range{*number, *number}) : std::nullopt;
}

/// Returns what the column takes if the cell is not that, and otherwise null.
const char *readCell(Spawn &spawn, const std::string &heading, const std::string &cell) {
    const std::string column = lowered(heading), word = lowered(cell);
    const auto take = [](auto &field, auto value, const char *wanted) {
        field = value.value_or(field);
        return value ? nullptr : wanted;
    };
    if (column == "type")
        return take(spawn.marker.type, isTypeId(cell) ? std::optional(cell) : std::nullopt, "enemy");
    if (column == "count")
        return take(spawn.count, rangeIn(cell), "2, 1..3");
    if (column == "depth")
        return take(spawn.depth, rangeIn(cell), "0, 2..4, 3+");
    if (column == "chance") {
        const auto percent = word.ends_with('%') ? numberIn(split(word, " %").front()) : std::nullopt;
        return take(spawn.percent, percent <= 100 ? percent : std::nullopt, "50%");
    }
    for (const auto &[name, field] :
         {std::pair("spacing", &spawn.spacing), {"safe", &spawn.safe}, {"total", &spawn.total}}) {
        if (column == name)
            return take(*field, numberIn(cell), "3");
    }
    if (column == "place") {
        const Texts places{"anywhere", "wall", "corner", "centre", "center"};
        const auto index = std::ranges::find(places, word) - places.begin();
        spawn.place = Spawn::Place(std::min<ptrdiff_t>(index, 3));
        return holds(places, word) ? nullptr : "anywhere, wall, corner, centre";
    }
    if (column == "rooms") {
        for (const std::string &tag : split(cell, " ,;")) {
            if (!tag.empty())
                (tag[0] == '!' ? spawn.bannedTags : spawn.tags).push_back(tag.substr(tag[0] == '!'));
        }
    } else if (column == "name") {
        spawn.marker.name = cell;
    } else if (!heading.empty()) {
        spawn.marker.properties.emplace_back(heading, cell);
    }
    return nullptr;
}

} // namespace

bool Spawn::suits(const MapRoom &room, int roomDepth) const {
    const auto isOnRoom = [&](const std::string &tag) { return holds(room.tags, tag); };
    return depth.contains(roomDepth) && (tags.empty() || std::ranges::any_of(tags, isOnRoom)) &&
           std::ranges::none_of(bannedTags, isOnRoom);
}

std::vector<Spawn> readSpawns(std::string_view table) {
    constexpr size_t mostRows = 1000, mostColumns = 200, longestCell = 1000;
    const Texts rows = split(table, "\n");
    Texts headings;
    std::vector<Spawn> spawns;
    for (size_t row = 0; row < rows.size(); ++row) {
        const Texts cells = split(rows[row], "\t");
        const std::string number = std::to_string(row + 1);
        if (std::ranges::all_of(cells, &std::string::empty) || rows[row].starts_with('#') ||
            rows[row].starts_with("sep="))
            continue;
        if (spawns.size() == mostRows || cells.size() > mostColumns ||
            std::ranges::max(cells, {}, &std::string::size).size() > longestCell)
            throw BadInput("A table may have 1000 rows, 200 columns and 1000 bytes in a cell.");
        if (headings.empty()) {
            headings = cells;
            if (std::ranges::count(headings, "type", lowered) != 1)
                throw BadInput("The first row of the table must name its columns, and one of them 'type'.");
            continue;
        }
        Spawn &spawn = spawns.emplace_back();
        for (size_t column = 0; column < cells.size(); ++column) {
            if (cells[column].empty())
                continue;
            if (column >= headings.size())
                throw BadInput("Row " + number + " of the table has more cells than there are headings.");
            if (const char *wanted = readCell(spawn, headings[column], cells[column]))
                throw BadInput("Row " + number + " of the table has “" + cells.at(column) + "” under “" +
                               headings.at(column) + "”. Write something like “" + wanted + "”.");
        }
        if (spawn.marker.type.empty())
            throw BadInput("Row " + number + " of the table has no type.");
    }
    return spawns;
}

} // namespace warren::plugins

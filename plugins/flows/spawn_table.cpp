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

/// "12.5%", or a share such as "0,8".
std::optional<double> chanceIn(std::string text) {
    std::erase(text, ' ');
    const bool isPercent = text.ends_with('%');
    const Texts parts = split(text.substr(0, text.size() - isPercent), ".,");
    const std::string decimals = parts.size() == 2 ? parts[1] : "";
    const auto whole = numberIn(parts[0]), millionths = numberIn((decimals + "000000").substr(0, 6));
    if (parts.size() > 2 || !whole || !millionths)
        return std::nullopt;
    const double chance = (*whole + *millionths / 1e6) / (isPercent ? 100 : 1);
    return chance <= 1 ? std::optional(chance) : std::nullopt;
}

/// Whether one letter is missing, added or wrong, or two have changed places.
bool isSlipFor(std::string_view typed, std::string_view meant) {
    for (; !typed.empty() && !meant.empty() && typed.front() == meant.front(); meant.remove_prefix(1))
        typed.remove_prefix(1);
    for (; !typed.empty() && !meant.empty() && typed.back() == meant.back(); meant.remove_suffix(1))
        typed.remove_suffix(1);
    return std::max(typed.size(), meant.size()) == 1 ||
           (typed.size() == 2 && std::ranges::is_permutation(typed, meant));
}

void warnOfSlips(Job &job, const Texts &headings) {
    for (const std::string &heading : headings) {
        for (const char *column : {"count", "rooms", "depth", "chance", "place", "spacing", "total"})
            if (isSlipFor(lowered(heading), column))
                job.warn("The column “" + heading + "” is taken as a property. Did you mean “" + column +
                         "”?");
    }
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
    const auto take = [](auto &field, const auto &value, const char *wanted) {
        field = value.value_or(field);
        return value ? nullptr : wanted;
    };
    if (column == "type")
        return take(spawn.marker.type, isTypeId(cell) ? std::optional(cell) : std::nullopt, "enemy");
    if (column == "count")
        return take(spawn.count, rangeIn(cell), "2, 1..3");
    if (column == "depth")
        return take(spawn.depth, rangeIn(cell), "0, 2..4, 3+");
    if (column == "chance")
        return take(spawn.chance, chanceIn(cell), "50%");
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

std::string lowered(std::string text) {
    for (char &letter : text)
        letter = letter >= 'A' && letter <= 'Z' ? char(letter - 'A' + 'a') : letter;
    return text;
}

bool answersTo(const MapRoom &room, const std::string &word) {
    const auto isWord = [lower = lowered(word)](const std::string &text) { return lowered(text) == lower; };
    return isWord(room.name) || std::ranges::any_of(room.tags, isWord);
}

bool Spawn::suits(const MapRoom &room, int roomDepth) const {
    const auto isOnRoom = [&](const std::string &tag) { return answersTo(room, tag); };
    return depth.contains(roomDepth) && (tags.empty() || std::ranges::any_of(tags, isOnRoom)) &&
           std::ranges::none_of(bannedTags, isOnRoom);
}

std::vector<Spawn> readSpawns(Job &job, std::string_view table) {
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
            // A title may stand above them.
            if (std::ranges::count(cells, "type", lowered) == 1)
                headings = cells;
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
    if (headings.empty())
        throw BadInput("A row of the table must name its columns, and one of them 'type'.");
    warnOfSlips(job, headings);
    return spawns;
}

} // namespace warren::plugins

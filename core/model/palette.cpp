#include "model/palette.h"

#include "base/error.h"
#include "model/gate_kinds.h"
#include "model/input_limits.h"

namespace warren {
namespace {

constexpr size_t longestId = 64;

bool isIdCharacter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '-' || c == '_';
}

const List<Kind> &defaultKinds() {
    static const List<Kind> kinds{
        {"nothing", phrase("Nothing").text(), U' ', 0x14121c},
        {"wall", phrase("Wall").text(), U'#', 0x4b5068},
        {"floor", phrase("Floor").text(), U'.', 0xd9c9a3, true},
        {"door", phrase("Door").text(), U'+', 0xa8693a, true},
        {"locked_door", phrase("Locked door").text(), U'=', 0xe8b43c, true, 1, true},
        {"grass", phrase("Grass").text(), U'\'', 0x74b356, true},
        {"flower", phrase("Flower").text(), U'%', 0xe88fb4, true},
        {"sand", phrase("Sand").text(), U':', 0xefd98a, true, 2},
        {"water", phrase("Water").text(), U'~', 0x4a8fd4, true, 5},
        {"mountain", phrase("Mountain").text(), U'^', 0x8a8178},
        {"tree", phrase("Tree").text(), U'T', 0x2e6e45},
    };
    return kinds;
}

} // namespace

bool isId(const Text &text) {
    return !text.isEmpty() && text.size() <= longestId && std::ranges::all_of(text, isIdCharacter);
}

bool isGlyph(char32_t glyph) {
    using enum CharacterClass;
    const CharacterClass sort = characterClass(glyph);
    return sort != Invisible && sort != Space && sort != Mark && glyph != U'S' && glyph != U'G' &&
           glyph != U'@';
}

Text glyphText(char32_t glyph) {
    return utf8Text({&glyph, 1});
}

Text colorText(Rgb color) {
    Text text = "#";
    for (int shift = 20; shift >= 0; shift -= 4)
        text += "0123456789abcdef"[color >> shift & 15];
    return text;
}

std::optional<Rgb> parseColor(const Text &text) {
    if (text.size() != 7 || text.front() != '#' ||
        text.find_first_not_of("0123456789abcdefABCDEF", 1) != Text::npos)
        return {};
    return Rgb(std::stoul(text.substr(1), nullptr, 16));
}

Palette::Palette() : m_kinds(defaultKinds()) {}

std::optional<Tile> Palette::find(const Text &id) const {
    const auto found = std::ranges::find_if(m_kinds, [&](const Kind &kind) { return kind.id == id; });
    return found == m_kinds.end() ? std::nullopt : std::optional(Tile(found - m_kinds.begin()));
}

std::optional<Tile> Palette::findGlyph(char32_t glyph) const {
    const auto found = std::ranges::find(m_kinds, glyph, &Kind::glyph);
    return found == m_kinds.end() ? std::nullopt : std::optional(Tile(found - m_kinds.begin()));
}

Message Palette::displayName(Tile tile) const {
    const Text &name = m_kinds[tile].name;
    const std::optional<Kind> gate = starterGate(m_kinds[tile].id);
    if ((tile < tile::DefaultCount && name == defaultKinds()[tile].name) || (gate && name == gate->name))
        return {"Warren", name, {}};
    // The coloured doors come from a built-in plugin, and are stored under their English names.
    if (m_kinds[tile].locked && !name.isEmpty())
        return {"Plugins", name, {}};
    return name.isEmpty() ? m_kinds[tile].id : name;
}

void Palette::validate(const Kind &kind, int index) const {
    if (index < tile::DefaultCount) {
        const Kind &original = defaultKinds()[index];
        if (kind.id != original.id || kind.glyph != original.glyph)
            throw Error(phrase("The default kind '%1' keeps its id and its glyph.", original.id));
        if (index <= tile::Floor && (kind.walkable != original.walkable || kind.locked || kind.hasGateRule()))
            throw Error(phrase("Whether '%1' can be walked on is fixed.", original.id));
    } else if (!isId(kind.id)) {
        throw Error(
            phrase("'%1' cannot be a kind's id: use 1 to 64 ASCII letters, digits, '-' and '_'.", kind.id));
    } else if (!isGlyph(kind.glyph)) {
        throw Error(
            phrase("The glyph of '%1' must be one visible character other than S, G and @.", kind.id));
    }
    if (find(kind.id).value_or(index) != index)
        throw Error(phrase("There is already a kind with the id '%1'.", kind.id));
    if (const auto owner = findGlyph(kind.glyph); owner && *owner != index)
        throw Error(
            phrase("The glyph '%1' already stands for '%2'.", glyphText(kind.glyph), m_kinds[*owner].id));
    if (kind.cost < 1 || kind.cost > limits::cost)
        throw Error(phrase("The cost of '%1' must be from 1 to %2.", kind.id, limits::cost));
}

Tile Palette::add(const Kind &kind) {
    if (size() == limits::kinds)
        throw Error(phrase("Too many kinds of tile: the limit is %1 a map.", limits::kinds));
    validate(kind, size());
    m_kinds.append(kind);
    return Tile(size() - 1);
}

Tile Palette::adopt(Kind kind) {
    if (const auto known = find(kind.id))
        return *known;
    if (!isGlyph(kind.glyph) || findGlyph(kind.glyph))
        kind.glyph = freeGlyph();
    return add(kind);
}

void Palette::replace(Tile tile, const Kind &kind) {
    validate(kind, tile);
    m_kinds[tile] = kind;
}

void Palette::remove(Tile tile) {
    if (tile < tile::DefaultCount)
        throw Error(phrase("The default kind '%1' cannot be removed.", m_kinds.at(tile).id));
    m_kinds.remove(tile);
}

char32_t Palette::freeGlyph() const {
    // Not the letters that text mazes use for walls and markers, so that a text export reads back plainly.
    for (const char32_t glyph : std::u32string_view(U"cdfhijklmnpqrtuvwyzCDFHIJKLMNPQRUVWYZ!$&?<>()[]{}"))
        if (!findGlyph(glyph))
            return glyph;
    char32_t glyph = U'\u00c0';
    while (findGlyph(glyph))
        ++glyph;
    return glyph;
}

Text Palette::freeId(const Text &wish) const {
    Text stem;
    bool isAfterSpace = false;
    for (const char32_t character : codePoints(lowerCase(trimmed(wish)))) {
        const bool isSpace = characterClass(character) == CharacterClass::Space;
        if (isSpace ? !isAfterSpace : character < 128 && isIdCharacter(char(character)))
            stem += isSpace ? '_' : char(character);
        isAfterSpace = isSpace;
    }
    stem = stem.substr(0, longestId - 4);
    if (stem.isEmpty())
        stem = "kind";
    Text id = stem;
    for (int n = 2; find(id); ++n)
        id = stem + '_' + std::to_string(n);
    return id;
}

TileTable<bool> Palette::walkable() const {
    TileTable<bool> table{};
    std::ranges::transform(m_kinds, table.begin(), &Kind::walkable);
    return table;
}

} // namespace warren

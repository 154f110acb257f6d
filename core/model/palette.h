#pragma once

#include "base/dictionary.h"
#include "base/message.h"
#include "model/side.h"
#include "model/tile_grid.h"

namespace warren {

/// 0xRRGGBB.
using Rgb = std::uint32_t;
/// "#rrggbb".
Text colorText(Rgb color);
/// Empty unless the text is of that form.
std::optional<Rgb> parseColor(const Text &text);

/// The default kinds. Every palette begins with them, in this order.
namespace tile {
enum : Tile {
    Nothing,
    Wall,
    Floor,
    Door,
    LockedDoor,
    Grass,
    Flower,
    Sand,
    Water,
    Mountain,
    Tree,
    DefaultCount
};
}

struct Kind {
    Text id;
    Text name;
    char32_t glyph = 0;
    Rgb color = 0;
    bool walkable = false;
    int cost = 1;
    /// A walkable kind that takes a key.
    bool locked = false;
    /// Opening a door of this locked kind uses a key up. Joined tiles are one door, and it stays open.
    bool usesKey = false;
    /// Its tiles are entered and left only in this direction.
    std::optional<Side> oneWay = {};
    /// A door that is shut until it has been entered from this side.
    std::optional<Side> opensFrom = {};
    /// It looks like a wall until the player walks into it.
    bool secret = false;
    /// What a file held that this version does not know.
    UnknownKeys extra = {};

    /// Whether it has a rule beyond those of a plain lock.
    bool hasGateRule() const { return usesKey || oneWay || opensFrom || secret; }
    bool isDoor() const { return walkable && (id == "door" || locked || opensFrom); }

    bool operator==(const Kind &) const = default;
};

/// Whether the text is 1 to 64 ASCII letters, digits, '-' and '_'.
bool isId(const Text &text);

/// Whether a kind may be drawn with this code point: a visible one, and not S, G or @.
bool isGlyph(char32_t glyph);
Text glyphText(char32_t glyph);

/// The kinds of a map. Ids and glyphs are unique; whatever would break that throws.
class Palette {
public:
    Palette();

    int size() const { return int(m_kinds.size()); }
    const Kind &operator[](Tile tile) const { return m_kinds[tile]; }
    const List<Kind> &kinds() const { return m_kinds; }

    std::optional<Tile> find(const Text &id) const;
    std::optional<Tile> findGlyph(char32_t glyph) const;
    /// The kind's name, which translates where it is a default one.
    Message displayName(Tile tile) const;

    Tile add(const Kind &kind);
    /// The kind with this id, which is added if it is missing, with another glyph if its own will not do.
    Tile adopt(Kind kind);
    /// Default kinds keep their id and glyph; nothing, wall and floor also whether they are walkable.
    void replace(Tile tile, const Kind &kind);
    /// Later kinds move down by one. Default kinds stay.
    void remove(Tile tile);

    char32_t freeGlyph() const;
    /// An unused id that resembles `wish`, which may be any text.
    Text freeId(const Text &wish) const;

    /// Locked kinds count as walkable here.
    TileTable<bool> walkable() const;

    bool operator==(const Palette &) const = default;

private:
    void validate(const Kind &kind, int index) const;

    List<Kind> m_kinds;
};

} // namespace warren

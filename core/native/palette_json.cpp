#include "native/palette_json.h"

#include "model/input_limits.h"

namespace warren {
namespace {

Kind readKind(JsonFields &fields) {
    Kind kind{fields.text("id"), fields.text("name", "")};
    const std::u32string glyph = codePoints(fields.text("glyph"));
    if (glyph.size() != 1)
        throw Error(phrase("'glyph' must be one character."));
    kind.glyph = glyph.front();

    const Text color = fields.text("color");
    if (color.size() != 7 || color.front() != '#' ||
        color.find_first_not_of("0123456789abcdefABCDEF", 1) != Text::npos)
        throw Error(phrase("'color' must be of the form #rrggbb."));
    kind.color = Rgb(std::stoul(color.substr(1), nullptr, 16));
    kind.walkable = fields.flag("walkable");
    kind.cost = int(fields.integer("cost", 1, limits::cost, 1));
    kind.locked = fields.flag("locked", false);
    kind.extra = fields.rest();
    return kind;
}

} // namespace

JsonText kindLine(const Kind &kind) {
    return jsonLine({{"id", kind.id},
                     {"name", kind.name},
                     {"glyph", glyphText(kind.glyph)},
                     {"color", colorText(kind.color)},
                     {"walkable", kind.walkable},
                     {"cost", kind.cost},
                     {"locked", kind.locked}},
                    kind.extra);
}

Palette readKinds(JsonFields &fields, List<Tile> *listed) {
    Palette palette;
    List<Tile> tiles;
    fields.forEach("kinds", [&](JsonFields &entry) {
        const Kind kind = readKind(entry);
        const auto known = palette.find(kind.id);
        if (known && !tiles.contains(*known)) {
            palette.replace(*known, kind);
            tiles << *known;
        } else {
            tiles << palette.add(kind);
        }
    });
    if (listed)
        *listed = tiles;
    return palette;
}

} // namespace warren

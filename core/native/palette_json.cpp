#include "native/palette_json.h"

#include "model/input_limits.h"

namespace warren {
namespace {

std::optional<Side> readSide(JsonFields &fields, const Text &key) {
    if (!fields.has(key))
        return {};
    return Side(fields.choice(key, sideNames()));
}

Kind readKind(JsonFields &fields, int version) {
    Kind kind{fields.text("id"), fields.text("name", "")};
    const std::u32string glyph = codePoints(fields.text("glyph"));
    if (glyph.size() != 1)
        throw Error(phrase("'glyph' must be one character."));
    kind.glyph = glyph.front();
    kind.color = readColor(fields, "#808080");
    kind.walkable = fields.flag("walkable");
    kind.cost = int(fields.integer("cost", 1, limits::cost, 1));
    kind.locked = fields.flag("locked", false);
    if (version > 1) {
        kind.usesKey = fields.flag("uses_key", false);
        kind.oneWay = readSide(fields, "one_way");
        kind.opensFrom = readSide(fields, "opens_from");
        kind.secret = fields.flag("secret", false);
    }
    kind.extra = fields.rest();
    return kind;
}

} // namespace

Rgb readColor(JsonFields &fields, const std::optional<Text> &fallback) {
    if (const std::optional<Rgb> color = parseColor(fields.text("color", fallback)))
        return *color;
    throw Error(phrase("'color' must be of the form #rrggbb."));
}

JsonPairs gatePairs(const Kind &kind) {
    JsonPairs pairs;
    if (kind.usesKey)
        pairs.append({"uses_key", true});
    if (kind.oneWay)
        pairs.append({"one_way", sideNames()[int(*kind.oneWay)]});
    if (kind.opensFrom)
        pairs.append({"opens_from", sideNames()[int(*kind.opensFrom)]});
    if (kind.secret)
        pairs.append({"secret", true});
    return pairs;
}

JsonText kindLine(const Kind &kind) {
    const JsonPairs pairs{{"id", kind.id},
                          {"name", kind.name},
                          {"glyph", glyphText(kind.glyph)},
                          {"color", colorText(kind.color)},
                          {"walkable", kind.walkable},
                          {"cost", kind.cost},
                          {"locked", kind.locked}};
    return jsonLine(pairs + gatePairs(kind), kind.extra);
}

void writeKinds(JsonWriter &json, const Palette &palette) {
    json.beginList("kinds");
    for (const Kind &kind : palette.kinds())
        json.add(kindLine(kind));
    json.end();
}

Palette readKinds(JsonFields &fields, List<Tile> *listed, int version, const Palette &base) {
    Palette palette;
    List<Tile> tiles;
    fields.forEach("kinds", [&](JsonFields &entry) {
        const Kind kind = readKind(entry, version);
        const auto known = palette.find(kind.id);
        if (known && !tiles.contains(*known)) {
            palette.replace(*known, kind);
            tiles << *known;
        } else {
            tiles << palette.add(kind);
        }
    });
    for (const Kind &kind : base.kinds())
        if (palette.size() < limits::kinds)
            palette.adopt(kind);
    if (listed)
        *listed = tiles;
    return palette;
}

} // namespace warren

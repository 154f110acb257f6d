#include "native/skin_json.h"

#include "model/input_limits.h"
#include "native/base64.h"

#include <limits>

namespace warren {
namespace {

const List<Text> &layoutNames() {
    static const List<Text> names{"variants", "auto16", "auto47"};
    return names;
}

KindArt readKindArt(JsonFields &fields) {
    const int layout = fields.choice("layout", layoutNames());
    return {KindArt::Layout(layout), fields.integers("tiles", 0, std::numeric_limits<int>::max()),
            fields.integers("weights", 1, limits::variantWeight), fields.rest()};
}

Tileset readTileset(JsonFields fields) {
    Tileset tileset{Bytes(decodeBase64(fields.text("image")))};
    tileset.tileSize = {int(fields.integer("tile_width", 1, limits::tilePixels)),
                        int(fields.integer("tile_height", 1, limits::tilePixels))};
    tileset.margin = int(fields.integer("margin", 0, limits::tilePixels, 0));
    tileset.spacing = int(fields.integer("spacing", 0, limits::tilePixels, 0));
    fields.forEachNamed("kinds",
                        [&](const Text &id, JsonFields &art) { tileset.kinds[id] = readKindArt(art); });
    tileset.extra = fields.rest();
    return tileset;
}

} // namespace

void writeSkin(JsonWriter &json, const SkinChoice &skin) {
    json.beginObject("skin");
    json.put({{"base", skin.base}});
    if (const auto &tileset = skin.tileset) {
        json.beginObject("tileset");
        json.put({{"tile_width", tileset->tileSize.width()},
                  {"tile_height", tileset->tileSize.height()},
                  {"margin", tileset->margin},
                  {"spacing", tileset->spacing}});
        json.beginObject("kinds");
        for (const auto &[id, art] : tileset->kinds) {
            JsonPairs pairs{{"layout", layoutNames()[int(art.layout)]}, {"tiles", jsonList(art.tiles)}};
            if (!art.weights.isEmpty())
                pairs.append({"weights", jsonList(art.weights)});
            json.put({{id, jsonLine(pairs, art.extra)}});
        }
        json.end();
        json.putRaw('"' + encodeBase64(tileset->image.view()) + '"', "image");
        json.end(tileset->extra);
    }
    json.end(skin.extra);
}

SkinChoice readSkin(JsonFields fields) {
    SkinChoice skin;
    skin.base = fields.text("base", skin.base);
    if (fields.has("tileset"))
        skin.tileset = within("tileset", [&] { return readTileset(JsonFields(fields.take("tileset"))); });
    skin.extra = fields.rest();
    return skin;
}

} // namespace warren

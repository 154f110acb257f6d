#include "formats/native/skin_json.h"

#include "formats/io/compression.h"
#include "formats/io/input.h"
#include "render/tileset.h"

namespace warren {
namespace {

const QStringList &layoutNames() {
    static const QStringList names{"variants", "auto16", "auto47"};
    return names;
}

QJsonArray numberList(const QList<int> &numbers) {
    QJsonArray list;
    for (const int number : numbers)
        list << number;
    return list;
}

KindArt readKindArt(const QJsonValue &json) {
    JsonFields fields(json);
    const qsizetype layout = layoutNames().indexOf(fields.text("layout", layoutNames().first()));
    if (layout < 0)
        throw Error(Tr::tr("'layout' must be one of %1.").arg(layoutNames().join(", ")));
    return {KindArt::Layout(layout), fields.integers("tiles", 0, std::numeric_limits<int>::max()),
            fields.integers("weights", 1, limits::variantWeight), fields.rest()};
}

Tileset readTileset(JsonFields fields) {
    Tileset tileset{decodeBase64(fields.text("image").toLatin1())};
    tileset.tileSize.setWidth(int(fields.integer("tile_width", 1, limits::tilePixels)));
    tileset.tileSize.setHeight(int(fields.integer("tile_height", 1, limits::tilePixels)));
    tileset.margin = int(fields.integer("margin", 0, limits::tilePixels, 0));
    tileset.spacing = int(fields.integer("spacing", 0, limits::tilePixels, 0));
    const QJsonObject kinds = fields.object("kinds");
    for (auto each = kinds.begin(); each != kinds.end(); ++each)
        tileset.kinds[each.key()] = within(each.key(), [&] { return readKindArt(each.value()); });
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
        for (auto art = tileset->kinds.begin(); art != tileset->kinds.end(); ++art) {
            JsonPairs pairs{{"layout", layoutNames()[int(art->layout)]}, {"tiles", numberList(art->tiles)}};
            if (!art->weights.isEmpty())
                pairs.append({"weights", numberList(art->weights)});
            json.putRaw(jsonLine(pairs, art->extra), art.key());
        }
        json.end();
        json.putRaw('"' + tileset->image.toBase64() + '"', "image");
        json.end(tileset->extra);
    }
    json.end(skin.extra);
}

SkinChoice readSkin(const QJsonObject &json) {
    JsonFields fields(json);
    SkinChoice skin;
    skin.base = fields.text("base", skin.base);
    if (fields.has("tileset"))
        skin.tileset = within("tileset", [&] { return readTileset(JsonFields(fields.take("tileset"))); });
    skin.extra = fields.rest();
    return skin;
}

} // namespace warren

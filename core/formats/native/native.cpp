#include "formats/codec.h"
#include "formats/native/grid_json.h"
#include "formats/native/marker_json.h"
#include "formats/native/palette_json.h"
#include "formats/native/skin_json.h"
#include "formats/recipe_json.h"
#include "model/input_limits.h"
#include "render/skin.h"
#include "render/tileset.h"

#include <QRegularExpression>

// Layers, masks and areas have no `extra` of their own. Their unknown keys wait in their owner's, under the
// key that they have in the file.

namespace warren {
namespace {

constexpr int nativeVersion = 1;

void keepUnknown(QJsonObject &extra, const QString &key, const QJsonObject &unknown) {
    if (!unknown.isEmpty())
        extra[key] = unknown;
}

void writeLayers(JsonWriter &json, const Map &map, const Progress &progress) {
    const QJsonArray kept = map.extra["layers"].toArray();
    json.beginList("layers");
    json.beginObject();
    json.put({{"type", "tiles"}});
    writeTiles(json, map, progress);
    json.end(kept.at(0).toObject());
    for (qsizetype i = 1; i < kept.size(); ++i)
        json.putRaw(jsonText(kept[i]));
    json.end();
}

void writeRegion(JsonWriter &json, const Region &region, const Progress &progress) {
    json.beginObject();
    json.put({{"name", region.name}});
    const QJsonObject recipe = recipeToJson(region.recipe);
    json.beginObject("recipe");
    json.put({{"seed", recipe["seed"]}});
    json.beginList("steps");
    for (const auto step : recipe["steps"].toArray())
        json.putRaw(jsonText(step));
    json.end();
    json.end(recipe);
    json.beginObject("mask");
    writeMask(json, region.mask, progress);
    json.end(region.extra["mask"].toObject());
    json.end(region.extra);
}

void writeExport(JsonWriter &json, const ExportTarget &target, const QRect &bounds) {
    json.beginObject();
    json.put({{"path", target.path},
              {"format", target.format},
              {"options", jsonObject(target.options)},
              {"on_save", target.onSave}});
    QJsonObject extra = target.extra;
    const QJsonObject areaExtra = extra.take("area").toObject();
    if (const QRect area = target.area & bounds; !area.isEmpty())
        json.putRaw(jsonLine(areaPairs(area), areaExtra), "area");
    json.end(extra);
}

void writeNative(const Map &map, Output &out) {
    JsonWriter json(out);
    json.beginObject();
    json.put(
        {{"format", "warren"}, {"version", nativeVersion}, {"width", map.width()}, {"height", map.height()}});
    json.beginList("kinds");
    for (const Kind &kind : map.palette.kinds())
        json.putRaw(kindLine(kind));
    json.end();
    writeLayers(json, map, out.progress.part(0, 0.9));
    writeMarkers(json, map);
    json.beginObject("pins");
    writeMask(json, map.pins, out.progress.quiet());
    json.end(map.extra["pins"].toObject());
    json.beginList("regions");
    for (const Region &region : map.regions)
        writeRegion(json, region, out.progress.quiet());
    json.end();
    json.beginList("exports");
    for (const ExportTarget &target : map.exports)
        writeExport(json, target, map.rect());
    json.end();
    writeSkin(json, map.skin);
    json.end(map.extra);
}

void checkVersion(JsonFields &root) {
    if (root.take("format") != "warren")
        throw Error(Tr::tr("This is not a Warren map: 'format' must be \"warren\"."));
    const qint64 version = root.integer("version", 1, std::numeric_limits<int>::max());
    if (version > nativeVersion)
        throw Error(
            Tr::tr("The file has format version %1, from a newer Warren. This one reads up to version %2.")
                .arg(version)
                .arg(nativeVersion));
}

Map readKindsAndLayers(JsonFields &root, Input &input) {
    constexpr qint64 vast = qint64(1) << 62;
    const qint64 width = root.integer("width", -vast, vast);
    const QSize size = limits::checkedMapSize(width, root.integer("height", -vast, vast));
    QList<Tile> kinds;
    const Palette palette = readKinds(root, &kinds);
    QJsonArray layers = root.list("layers");
    if (layers.isEmpty())
        throw Error(Tr::tr("'layers' is missing."));
    return within("layers[0]", [&] {
        JsonFields layer(layers.at(0));
        if (layer.text("type", "tiles") != u"tiles")
            throw Error(Tr::tr("The first layer must have the type \"tiles\"."));
        Map map(readTiles(layer, size, palette, kinds, input.request.progress.part(0.2, 0.9)), palette);
        layers[0] = layer.rest();
        if (layers.size() > 1)
            input.warn(Tr::tr("Only the first of %1 layers is shown. The others are kept as they are.")
                           .arg(layers.size()));
        if (layers.size() > 1 || !layer.rest().isEmpty())
            map.extra["layers"] = layers;
        return map;
    });
}

void readPinsAndRegions(JsonFields &root, Map &map, const Progress &progress) {
    qint64 bytes = 0;
    const auto takeMask = [&](JsonFields &owner, const QString &key, QJsonObject &extra) {
        JsonFields fields(owner.object(key));
        Mask mask = within(key, [&] { return readMask(fields, map.size(), progress); });
        keepUnknown(extra, key, fields.rest());
        bytes += mask.grid().bytesBeyond({});
        if (bytes > limits::maskBytes)
            throw Error(Tr::tr("The pins and regions are past their limit of %1 MiB when decompressed.")
                            .arg(limits::maskBytes >> 20));
        return mask;
    };
    map.pins = takeMask(root, "pins", map.extra);
    Mask taken(map.size());
    root.forEach("regions", [&](JsonFields &fields) {
        progress.throwIfCancelled();
        limits::checkRegionCount(map.regions.size() + 1);
        Region region{fields.text("name")};
        if (map.findRegion(region.name))
            throw Error(Tr::tr("There is already a region named '%1'.").arg(region.name));
        region.recipe = within("recipe", [&] { return recipeFromJson(fields.object("recipe")); });
        QJsonObject nested;
        region.mask = takeMask(fields, "mask", nested);
        if (!(taken & region.mask).isEmpty())
            throw Error(Tr::tr("The region '%1' overlaps another.").arg(region.name));
        taken = taken | region.mask;
        region.extra = fields.rest();
        keepUnknown(region.extra, "mask", nested["mask"].toObject());
        map.regions << region;
    });
}

void readExports(JsonFields &root, Map &map) {
    root.forEach("exports", [&](JsonFields &fields) {
        ExportTarget target{fields.text("path"), fields.text("format"), fields.values("options")};
        target.onSave = fields.flag("on_save", false);
        const bool hasArea = fields.has("area");
        JsonFields area(fields.object("area"));
        if (hasArea)
            target.area = within("area", [&] { return readArea(area, map.size()); });
        target.extra = fields.rest();
        keepUnknown(target.extra, "area", area.rest());
        map.exports << target;
    });
}

/// Art that cannot be drawn is no reason to refuse a map, nor to drop it from the file.
void warnAboutSkin(const SkinChoice &skin, Input &input) {
    if (!findSkin(skin.base))
        input.warn(Tr::tr("There is no skin '%1', so the default one is shown.").arg(skin.base));
    try {
        if (skin.tileset)
            TilesetImage(*skin.tileset).check(*skin.tileset);
    } catch (const Error &error) {
        input.warn(Tr::tr("The map's tileset cannot be used in full. %1").arg(error.message()));
    }
}

Map readNative(Input &input) {
    JsonFields root(parseJsonObject(input.bytes));
    checkVersion(root);
    Map map = readKindsAndLayers(root, input);
    readMarkers(root, map);
    readPinsAndRegions(root, map, input.request.progress.quiet());
    readExports(root, map);
    map.skin = within("skin", [&] { return readSkin(root.object("skin")); });
    warnAboutSkin(map.skin, input);
    const QJsonObject nested = std::exchange(map.extra, root.rest());
    for (auto each = nested.begin(); each != nested.end(); ++each)
        map.extra[each.key()] = each.value();
    return map;
}

bool isNative(const Input &input) {
    if (input.firstCharacter() != '{')
        return false;
    static const QRegularExpression tag(R"(\A"format"\s*:\s*"warren")");
    const QByteArrayView key("\"format\"");
    for (qsizetype at = input.bytes.indexOf(key); at >= 0; at = input.bytes.indexOf(key, at + 1))
        if (tag.match(QString::fromLatin1(input.bytes.mid(at, 64))).hasMatch())
            return true;
    return false;
}

} // namespace

Codec nativeCodec() {
    return {.format = {.name = "warren",
                       .label = Tr::tr("Warren map"),
                       .extensions = {"warren"},
                       .summary = Tr::tr("Everything in the map, as JSON.")},
            .recognises = isNative,
            .read = readNative,
            .write = writeNative};
}

} // namespace warren

#include "native/map_json.h"

#include "model/input_limits.h"
#include "native/art_json.h"
#include "native/export_json.h"
#include "native/grid_json.h"
#include "native/marker_json.h"
#include "native/marker_type_json.h"
#include "native/palette_json.h"
#include "native/recipe_json.h"
#include "native/room_json.h"
#include "native/skin_json.h"
#include "native/version.h"

#include <nlohmann/json.hpp>

namespace warren {
namespace {

/// The map's `extra` holds, under "layers", the unknown keys of the first layer and all the other layers.
void writeLayers(JsonWriter &json, const Map &map, const Progress &progress) {
    const Text keptText = map.extra.value("layers", "[{}]");
    const Json kept = Json::parse(keptText.data(), keptText.data() + keptText.size());
    json.beginList("layers");
    json.beginObject();
    json.put({{"type", "tiles"}});
    writeTiles(json, map, progress);
    json.end(JsonFields(kept[0]).rest());
    for (size_t i = 1; i < kept.size(); ++i)
        json.putRaw(kept[i].dump());
    json.end();
}

void writeRegion(JsonWriter &json, const Region &region, const Progress &progress) {
    json.beginObject();
    json.put({{"name", region.name}});
    writeRecipeJson(json, region.recipe, "recipe");
    json.beginObject("mask");
    writeMask(json, region.mask, progress);
    json.end(unknownOfPart(region.extra, "mask"));
    json.end(region.extra);
}

Map readKindsAndLayers(JsonFields &root, int version, const Palette &shared, List<Message> &warnings,
                       const Progress &progress) {
    constexpr std::int64_t vast = std::int64_t(1) << 62;
    const std::int64_t width = root.integer("width", -vast, vast);
    const Size size = limits::checkedMapSize(width, root.integer("height", -vast, vast));
    List<Tile> kinds;
    const Palette palette = readKinds(root, &kinds, version, shared);
    for (const Kind &kind : palette.kinds())
        for (const char *key : {"uses_key", "one_way", "opens_from"})
            if (kind.extra.contains(key) && version == 1)
                warnings << phrase(
                    "'%1' of the kind '%2' has no effect in a file of version 1. Make it version 2.", key,
                    kind.id);
    const Json &layers = root.list("layers");
    if (layers.empty())
        throw Error(phrase("'layers' is missing."));
    return within("layers[0]", [&] {
        JsonFields layer(layers.at(0));
        if (layer.text("type", "tiles") != "tiles")
            throw Error(phrase("The first layer must have the type \"tiles\"."));
        Map map(readTiles(layer, size, palette, kinds, progress), palette);
        List<JsonText> kept{jsonObject({}, layer.rest())};
        for (size_t i = 1; i < layers.size(); ++i)
            kept << JsonText::raw(layers[i].dump());
        if (layers.size() > 1)
            warnings << phrase("Only the first of %1 layers is shown. The others are kept as they are.",
                               layers.size());
        if (layers.size() > 1 || !layer.rest().isEmpty())
            map.extra["layers"] = jsonList(kept).json();
        return map;
    });
}

/// In version 1 no marker has a type, so only keys open anything.
void warnOfIdleOpeners(const Map &map, List<Message> &warnings) {
    for (const MarkerType &starter : starterTypes())
        if (starter.field(Marker::opensProperty) &&
            std::ranges::any_of(map.markers, [&](const Marker &marker) {
                return marker.type == starter.id &&
                       map.palette.find(marker.properties.value(Marker::opensProperty));
            }))
            warnings << phrase("A %1 marker opens nothing in a file of version 1. Make it version 2.",
                               starter.id);
}

void readPinsAndRegions(JsonFields &root, Map &map, const Progress &progress) {
    std::int64_t bytes = 0;
    const auto takeMask = [&](JsonFields &owner, const Text &key, UnknownKeys &extra) {
        JsonFields fields(owner.object(key));
        Mask mask = within(key, [&] { return readMask(fields, map.size(), progress); });
        keepUnknownOfPart(extra, key, fields);
        bytes += mask.grid().bytesBeyond({});
        if (bytes > limits::maskBytes)
            throw Error(phrase("The pins and regions are past their limit of %1 MiB when decompressed.",
                               limits::maskBytes >> 20));
        return mask;
    };
    map.pins = takeMask(root, "pins", map.extra);
    Mask taken(map.size());
    root.forEach("regions", [&](JsonFields &fields) {
        progress.throwIfCancelled();
        limits::checkRegionCount(map.regions.size() + 1);
        Region region{fields.text("name")};
        if (map.findRegion(region.name))
            throw Error(phrase("There is already a region named '%1'.", region.name));
        region.recipe = within("recipe", [&] { return readRecipeJson(fields.object("recipe")); });
        region.mask = takeMask(fields, "mask", region.extra);
        if (!(taken & region.mask).isEmpty())
            throw Error(phrase("The region '%1' overlaps another.", region.name));
        taken = taken | region.mask;
        for (const auto &[key, json] : fields.rest())
            region.extra[key] = json;
        map.regions << region;
    });
}

} // namespace

void writeMapJson(const Map &map, const ByteSink &sink, const Progress &progress) {
    JsonWriter json(sink);
    writeMapJson(map, json, {}, progress);
}

void writeMapJson(const Map &map, JsonWriter &json, const Text &key, const Progress &progress) {
    json.beginObject(key);
    writeVersion(json, map);
    json.put({{"width", map.width()}, {"height", map.height()}});
    writeKinds(json, map.palette);
    writeMarkerTypes(json, map.markerTypes);
    writeLayers(json, map, progress.part(0, 0.9));
    writeMarkers(json, map);
    json.beginObject("pins");
    writeMask(json, map.pins, progress.quiet());
    json.end(unknownOfPart(map.extra, "pins"));
    json.beginList("regions");
    for (const Region &region : map.regions)
        writeRegion(json, region, progress.quiet());
    json.end();
    writeRooms(json, map);
    writeExportTargets(json, map.exports, map.rect());
    if (!map.requirements.isEmpty())
        json.put({{"requirements", jsonList(map.requirements)}});
    writeSkin(json, map.skin);
    if (!map.art.isEmpty())
        writeArt(json, map.art, progress.quiet());
    json.end(map.extra);
}

Map readMapJson(std::string_view text, List<Message> &warnings, const Progress &progress,
                const Palette &shared) {
    return readMapJson(JsonFields::parse(text), warnings, progress, shared);
}

Map readMapJson(JsonFields root, List<Message> &warnings, const Progress &progress, const Palette &shared) {
    const int version = readVersion(root);
    Map map = readKindsAndLayers(root, version, shared, warnings, progress.part(0.2, 0.9));
    // In version 1, keys of these names are another program's.
    if (version > 1) {
        map.markerTypes = readMarkerTypes(root);
        map.requirements = root.texts("requirements");
        map.rooms = readRooms(root, map.size());
        map.art = within("art", [&] { return readArt(root.object("art"), map.size(), progress.quiet()); });
    }
    readMarkers(root, map, version);
    if (version == 1)
        warnOfIdleOpeners(map, warnings);
    readPinsAndRegions(root, map, progress.quiet());
    map.exports = readExportTargets(root, map.size());
    map.skin = within("skin", [&] { return readSkin(root.object("skin")); });
    for (const auto &[key, json] : root.rest())
        map.extra[key] = json;
    return map;
}

} // namespace warren

#include "formats/codec.h"
#include "formats/io/xml_writer.h"
#include "formats/tiled/tiled_export.h"
#include "formats/tiled/tiled_import.h"
#include "model/marker_ids.h"
#include "native/json_reader.h"
#include "render/png_codec.h"

#include <QRegularExpression>

namespace warren {
namespace {

XmlAttributes tmxAttributes(const JsonPairs &pairs) {
    XmlAttributes attributes;
    for (const auto &[key, value] : pairs)
        attributes.append({key, !value.isBoolean() ? value.plain() : value.plain() == "true" ? "1" : "0"});
    return attributes;
}

void writeTmxProperties(const JsonPairs &properties, XmlWriter &xml) {
    if (properties.isEmpty())
        return;
    xml.begin("properties");
    for (const auto &[name, value] : properties)
        xml.element("property",
                    {{"name", name}, {"type", tiledPropertyType(value)}, {"value", value.plain()}});
    xml.end();
}

void writeTmxTileset(const TileAtlas &atlas, XmlWriter &xml, Output &out) {
    xml.begin("tileset", tmxAttributes(tiledTilesetFields(atlas)));
    xml.element("image", tmxAttributes({{"source", out.writeTilesetImage(encodePng(atlas.image()))},
                                        {"width", atlas.imageSize().width()},
                                        {"height", atlas.imageSize().height()}}));
    for (int tile = 0; tile < atlas.count(); ++tile) {
        xml.begin("tile", {{"id", QString::number(tile)}, {"type", atlas.kind(tile).id}});
        writeTmxProperties(tiledTileProperties(atlas, tile), xml);
        if (collides(atlas.kind(tile))) {
            xml.begin("objectgroup", {{"draworder", "index"}});
            xml.element("object", tmxAttributes(tiledCollisionFields(atlas)));
            xml.end();
        }
        xml.end();
    }
    xml.end();
}

void writeTmx(const Map &original, Output &out) {
    const Map map = withMarkerIds(original);
    out.warnLostPinsAndRegions(map);
    const TileAtlas atlas(map, out);
    XmlWriter xml(out);
    xml.begin("map", tmxAttributes(tiledMapFields(map, atlas)));
    writeTmxTileset(atlas, xml, out);

    xml.begin("layer", tmxAttributes(
                           {{"id", 1}, {"name", "tiles"}, {"width", map.width()}, {"height", map.height()}}));
    xml.begin("data", tmxAttributes(tiledEncodingFields(out)));
    xml.beginRawText();
    if (out.options.text("encoding") == u"csv")
        forEachTiledRow(atlas, [&](int y, QByteArrayView row) { out << (y > 0 ? ",\n" : "") << row; });
    else
        writeTiledBase64(atlas, out);
    out << "\n";
    xml.end();
    xml.end();

    xml.begin("objectgroup", {{"id", "2"}, {"name", "markers"}});
    for (const Marker &marker : map.markers) {
        xml.begin("object", tmxAttributes(tiledObjectFields(marker, atlas)));
        writeTmxProperties(tiledObjectProperties(marker), xml);
        xml.element("point", {});
        xml.end();
    }
    xml.finish();
}

bool isTmx(const Input &input) {
    // Tilesets and templates too, so that they are refused by name.
    static const QRegularExpression root("<(map|tileset)\\s|<template>");
    return input.firstCharacter() == '<' && QString::fromLatin1(input.bytes.left(4096)).contains(root);
}

} // namespace

Codec tmxCodec() {
    return {.format = {.name = "tmx",
                       .label = Tr::tr("Tiled map (XML)"),
                       .extensions = {"tmx"},
                       .readParameters = tiledReadOptions(),
                       .writeParameters = tiledWriteOptions(),
                       .summary =
                           Tr::tr("A Tiled map with its tileset's image beside it, and markers as objects.")},
            .recognises = isTmx,
            .read = [](Input &input) { return readTiledMap(parseTiledXml(input.bytes), input); },
            .write = writeTmx};
}

} // namespace warren

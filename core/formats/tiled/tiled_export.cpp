#include "formats/tiled/tiled_export.h"

#include "formats/io/base64_writer.h"
#include "formats/io/compression.h"
#include "native/palette_json.h"
#include "native/tile_texts.h"
#include "render/png_codec.h"

#include <QtEndian>

namespace warren {

List<Parameter> tiledWriteOptions() {
    return atlasOptions()
           << choiceOption("encoding", {"csv", "base64", "zlib", "gzip", "zstd"}, Tr::tr("Encoding"),
                           Tr::tr("How cells are stored. Phaser reads only csv and base64."))
           << choiceOption(
                  "tilesets", {"link", "embed"}, Tr::tr("Tilesets"),
                  Tr::tr(
                      "Whether a map from Tiled keeps its links to tileset files. Phaser needs them embedded."),
                  {Tr::tr("Link"), Tr::tr("Embed")});
}

JsonPairs tiledMapFields(const Map &map, const TileAtlas &atlas, const MarkerObjects &objects) {
    // With any other form of version, Phaser drops the tiles' properties.
    // Arcade refuses a map that names no version of Tiled.
    return {{"version", "1.10"},
            {"tiledversion", "1.10.2"},
            {"orientation", "orthogonal"},
            {"renderorder", "right-down"},
            {"width", map.width()},
            {"height", map.height()},
            {"tilewidth", atlas.tilePixels()},
            {"tileheight", atlas.tilePixels()},
            {"infinite", false},
            {"backgroundcolor", colorText(atlas.background())},
            {"nextlayerid", 3},
            {"nextobjectid", objects.nextId()}};
}

JsonPairs tiledTilesetFields(const TileAtlas &atlas) {
    return {{"firstgid", 1},
            {"name", "warren"},
            {"tilewidth", atlas.tilePixels()},
            {"tileheight", atlas.tilePixels()},
            {"spacing", TileAtlas::spacing},
            {"margin", TileAtlas::margin},
            {"tilecount", atlas.columns() * atlas.rows()},
            {"columns", atlas.columns()}};
}

List<TiledProperty> tiledTileProperties(const TileAtlas &atlas, int tile) {
    const Kind &kind = atlas.kind(tile);
    JsonPairs pairs{{"kind", kind.id}, {"collides", collides(kind)}};
    if (kind.walkable)
        pairs.append({"cost", kind.cost});
    if (kind.walkable && kind.locked)
        pairs.append({"locked", true});
    if (tile == 0 || atlas.kind(tile - 1).id != kind.id)
        pairs += JsonPairs{
            {"name", kind.name}, {"glyph", glyphText(kind.glyph)}, {"color", colorText(kind.color)}};
    return tiledPropertiesOf(pairs + gatePairs(kind));
}

JsonPairs tiledCollisionFields(const TileAtlas &atlas) {
    return {{"id", 1}, {"x", 0}, {"y", 0}, {"width", atlas.tilePixels()}, {"height", atlas.tilePixels()}};
}

XmlAttributes tiledAttributes(const JsonPairs &pairs) {
    XmlAttributes attributes;
    for (const auto &[key, value] : pairs)
        attributes.append({key, !value.isBoolean() ? value.plain() : value.plain() == "true" ? "1" : "0"});
    return attributes;
}

XmlElement tiledTilesetElement(const TileAtlas &atlas, Output &out) {
    XmlElement tileset{"tileset", tiledAttributes(tiledTilesetFields(atlas))};
    tileset.children << XmlElement{
        "image", tiledAttributes({{"source", out.writeTilesetImage(encodePng(atlas.image()))},
                                  {"width", atlas.imageSize().width()},
                                  {"height", atlas.imageSize().height()}})};
    for (int index = 0; index < atlas.count(); ++index) {
        XmlElement tile{"tile",
                        {{"id", QString::number(index)}, {"type", atlas.kind(index).id}},
                        {tiledPropertiesElement(tiledTileProperties(atlas, index))}};
        if (collides(atlas.kind(index)))
            tile.children << XmlElement{"objectgroup",
                                        {{"draworder", "index"}},
                                        {{"object", tiledAttributes(tiledCollisionFields(atlas))}}};
        tileset.children << tile;
    }
    return tileset;
}

JsonPairs tiledEncodingFields(const Output &out) {
    const QString encoding = out.options.text("encoding");
    if (compressionNamed(encoding))
        return {{"encoding", "base64"}, {"compression", encoding}};
    return {{"encoding", encoding}};
}

void forEachTiledRow(const TileAtlas &atlas, const std::function<void(int, QByteArrayView)> &put) {
    const TileTexts texts = TileTexts::ofNumbers(atlas.count() + 1);
    atlas.forEachRow([&](int y, TileAtlas::Row row) { put(y, QByteArrayView(texts.join(row)).chopped(1)); });
}

void writeTiledBase64(const TileAtlas &atlas, Output &out) {
    Base64Writer base64(out);
    std::optional<Compressor> compressor;
    if (const auto method = compressionNamed(out.options.text("encoding")))
        compressor.emplace(*method, [&](QByteArrayView bytes) { base64.add(bytes); }, 1);
    atlas.forEachRow([&](int, TileAtlas::Row row) {
        QByteArray bytes(std::ssize(row) * 4, Qt::Uninitialized);
        char *next = bytes.data();
        for (const quint32 gid : row)
            qToLittleEndian(gid, std::exchange(next, next + 4));
        compressor ? compressor->add(bytes) : base64.add(bytes);
    });
    if (compressor)
        compressor->finish();
    base64.finish();
}

} // namespace warren

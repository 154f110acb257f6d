#include "formats/codec.h"
#include "formats/engines/godot4_art.h"
#include "formats/engines/godot_markers.h"
#include "native/palette_json.h"
#include "render/png_codec.h"

namespace warren {
namespace {

void writeGodot4TileSet(const TileAtlas &atlas, Output &out) {
    out << QString(R"(
[sub_resource type="TileSetAtlasSource" id="atlas"]
texture = ExtResource("1")
margins = Vector2i(%1, %1)
separation = Vector2i(%2, %2)
texture_region_size = Vector2i(%3, %3)
)")
               .arg(TileAtlas::margin)
               .arg(TileAtlas::spacing)
               .arg(atlas.tilePixels())
               .toUtf8();
    const QByteArray square = QString("PackedVector2Array(-%1, -%1, %1, -%1, %1, %1, -%1, %1)\n")
                                  .arg(atlas.tilePixels() / 2.0)
                                  .toUtf8();
    bool hasGates = false;
    for (int tile = 0; tile < atlas.count(); ++tile) {
        const Kind &kind = atlas.kind(tile);
        const QByteArray key =
            QString("%1:%2/0").arg(atlas.cell(tile).x()).arg(atlas.cell(tile).y()).toUtf8();
        out << key + " = 0\n";
        if (collides(kind))
            out << key + "/physics_layer_0/polygon_0/points = " + square;
        out << key + "/custom_data_0 = " + godotString(kind.id) + '\n';
        if (kind.walkable)
            out << key + "/custom_data_1 = " + QByteArray::number(kind.cost) + '\n';
        if (kind.hasGateRule())
            out << key + "/custom_data_2 = " + QByteArray::fromStdString(jsonLine(gatePairs(kind)).json()) +
                       '\n';
        hasGates |= kind.hasGateRule();
    }
    out << QString(R"(
[sub_resource type="TileSet" id="tiles"]
tile_size = Vector2i(%1, %1)
physics_layer_0/collision_layer = 1
custom_data_layer_0/name = "kind"
custom_data_layer_0/type = 4
custom_data_layer_1/name = "cost"
custom_data_layer_1/type = 2
%2sources/0 = SubResource("atlas")
)")
               .arg(atlas.tilePixels())
               .arg(hasGates ? "custom_data_layer_2/name = \"gate\"\ncustom_data_layer_2/type = 27\n" : "")
               .toUtf8();
}

void writeGodot4Layout(const TileAtlas &atlas, Output &out) {
    GodotCells cells(out);
    atlas.forEachRow([&](int y, TileAtlas::Row row) {
        for (size_t x = 0; x < row.size(); ++x)
            if (row[x] != 0)
                cells.add({int(x), y}, {0, atlas.cell(row[x] - 1)});
    });
    cells.finish();
    out << "tile_set = SubResource(\"tiles\")\n";
}

void writeGodot4(const Map &map, Output &out) {
    out.warnLostPinsAndRegions(map);
    const TileAtlas atlas(map, out);
    const ExportedArt art(map, out);
    const Godot4ArtTiles artTiles(art);
    const GodotIds ids = replacedGodotIds(out);
    out << "[gd_scene format=4" + ids.scene + "]\n";
    // A path without res:// is relative to the scene, so the pair works in any folder of a project.
    out << "\n[ext_resource type=\"Texture2D\" path=" +
               godotString(out.writeTilesetImage(encodePng(atlas.image()))) + " id=\"1\"]\n";
    artTiles.writeTextures(out);
    writeGodot4TileSet(atlas, out);
    artTiles.writeTileSet(out);
    writeGodotRoot(out, ids);
    out << "\n[node name=\"Tiles\" type=\"TileMapLayer\" parent=\".\"" + ids.nodes["Tiles"] + "]\n"
        << godotLayoutProperties(art, atlas);
    writeGodot4Layout(atlas, out);
    writeGodotArt(art, atlas, "TileMapLayer", out, ids,
                  [&](const ExportedArt::Layer &layer) { artTiles.writeLayer(layer, out); });
    writeGodotMarkers(map, atlas, 4, out, ids);
}

} // namespace

Codec godot4Codec() {
    return {.format = {.name = "godot",
                       .label = Tr::tr("Godot 4 scene"),
                       .extensions = {"tscn"},
                       .writeParameters = atlasOptions(),
                       .summary = Tr::tr(
                           "A TileMapLayer with collision, and Marker2D nodes, for Godot 4.3 and later.")},
            .write = writeGodot4,
            .takesRoomsAsAreas = true};
}

} // namespace warren

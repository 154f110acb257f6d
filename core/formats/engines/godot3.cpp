#include "formats/codec.h"
#include "formats/engines/godot_scene.h"

namespace warren {
namespace {

/// The image is part of the scene: Godot 3 would import a PNG beside it with a filter that blurs pixel art.
void writeGodot3Texture(const Image &image, Output &out) {
    out << "\n[sub_resource type=\"Image\" id=1]\ndata = {\n\"data\": PoolByteArray( ";
    for (int y = 0; y < image.height; ++y) {
        out.progress.throwIfCancelled();
        QByteArray line;
        for (const Pixel pixel : std::span(&image.at(0, y), size_t(image.width)))
            for (const int shift : {16, 8, 0})
                line += ',' + QByteArray::number(pixel >> shift & 255);
        out << line.sliced(y == 0);
    }
    out << QString(R"( ),
"format": "RGB8",
"height": %2,
"mipmaps": false,
"width": %1
}

[sub_resource type="ImageTexture" id=2]
flags = 0
image = SubResource( 1 )
size = Vector2( %1, %2 )
)")
               .arg(image.width)
               .arg(image.height)
               .toUtf8();
}

void writeGodot3TileSet(const TileAtlas &atlas, Output &out) {
    const double half = atlas.tilePixels() / 2.0;
    out << QString(R"(
[sub_resource type="RectangleShape2D" id=3]
extents = Vector2( %1, %1 )

[sub_resource type="TileSet" id=4]
)")
               .arg(half)
               .toUtf8();
    for (int tile = 0; tile < atlas.count(); ++tile) {
        QString text =
            QString("%1/name = \"%2\"\n%1/texture = SubResource( 2 )\n%1/region = Rect2( %3, %4, %5, %5 )\n")
                .arg(tile)
                .arg(atlas.kind(tile).id)
                .arg(atlas.corner(tile).x())
                .arg(atlas.corner(tile).y())
                .arg(atlas.tilePixels());
        if (collides(atlas.kind(tile)))
            text += QString("%1/shapes = [ { \"shape\": SubResource( 3 ), "
                            "\"shape_transform\": Transform2D( 1, 0, 0, 1, %2, %2 ) } ]\n")
                        .arg(tile)
                        .arg(half);
        out << text.toUtf8();
    }
}

void writeGodot3(const Map &map, Output &out) {
    out.warnLostPinsAndRegions(map);
    const TileAtlas atlas(map, out);
    out << "[gd_scene load_steps=5 format=2]\n";
    writeGodot3Texture(atlas.image(), out);
    writeGodot3TileSet(atlas, out);
    writeGodotRoot(out);
    // Unless `format` precedes `tile_data`, Godot scrambles the cells.
    out << QString(R"(
[node name="Tiles" type="TileMap" parent="."]
tile_set = SubResource( 4 )
cell_size = Vector2( %1, %1 )
format = 1
tile_data = PoolIntArray( )")
               .arg(atlas.tilePixels())
               .toUtf8();
    bool first = true;
    atlas.forEachRow([&](int y, TileAtlas::Row row) {
        QByteArray line;
        for (size_t x = 0; x < row.size(); ++x)
            if (row[x] != 0)
                line += (std::exchange(first, false) ? "" : ", ") + QByteArray::number((y << 16) + int(x)) +
                        ", " + QByteArray::number(row[x] - 1) + ", 0";
        out << line;
    });
    out << " )\n";
    writeGodotMarkers(map, atlas, 3, out);
}

} // namespace

Codec godot3Codec() {
    return {.format = {.name = "godot3",
                       .label = Tr::tr("Godot 3 scene"),
                       .extensions = {"tscn"},
                       .writeParameters = atlasOptions(),
                       .summary = Tr::tr("A TileMap with collision, and Position2D nodes, in one file.")},
            .write = writeGodot3};
}

} // namespace warren

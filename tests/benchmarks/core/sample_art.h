#pragma once

#include "art/templates.h"
#include "editing/art_layers.h"
#include "render/art_images.h"
#include "render/png_codec.h"

namespace warren::bench {

/// Four layers with 100 rules: variants under everything, a blob of walls, a half-transparent one over the
/// floor, and shadows, doors and props.
inline Map withFourLayers(Map map) {
    Image sheet = filledImage(128, 256, 0);
    for (int index = 0; index < std::ssize(sheet.pixels); ++index)
        sheet.pixels[size_t(index)] =
            (index < 128 * 112 ? 0xff000000 : 0x80000000) | (Pixel(index) * 2654435761U >> 8);
    adoptTileset(map.art, {.name = "sheet", .image = encodePng(sheet)});
    const auto add = [&](int layer, const char *id, int first, Size size, const char *kind,
                         bool isEverywhere = false) {
        ArtBrush tiles{size};
        while (tiles.tiles.size() < size.width() * size.height())
            tiles.tiles << ArtTile(0, first + int(tiles.tiles.size()));
        map = withRulesAdded(layer < map.art.layers.size() ? map : withLayerAdded(map, layer, id), layer,
                             templateRules(artTemplate(id), {tiles, kind, isEverywhere}, map.art.cellSize));
    };
    add(0, "variants", 48, {4, 1}, "floor", true);
    add(1, "blob-8x6", 0, {8, 6}, "wall");
    add(2, "blob-8x6", 56, {8, 6}, "floor");
    add(3, "shadow", 104, {1, 1}, "wall");
    add(3, "door", 105, {2, 1}, "door");
    add(3, "props", 108, {4, 1}, "floor");
    add(3, "large-prop", 112, {2, 2}, "floor");
    return map;
}

} // namespace warren::bench

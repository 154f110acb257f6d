#include "editor/dialogs/import_art.h"

#include "editor/scene/decorations.h"
#include "editor/scene/scene_painter.h"
#include "render/art_images.h"

namespace warren::editor {

QHash<QString, QImage> legendPictures(const ReadResult &result, int most) {
    constexpr int side = 48;
    const ArtImages images(result.map.art.tilesets);
    QHash<QString, QImage> pictures;
    for (const LegendEntry &entry : result.legend.mid(0, most))
        if (const Image picture = entry.tile.isEmpty() ? Image() : images.picture(entry.tile);
            picture.width > 0)
            pictures[entry.symbol] = toQImage(picture).scaled(side, side, Qt::KeepAspectRatio);
    return pictures;
}

Scene importPreview(const Map &map) {
    Scene scene{map};
    if (!map.art.layers.isEmpty())
        addSolids(scene, ~Mask::where(map.tiles, map.palette.walkable()));
    return scene;
}

QMap<QString, QString> legendForClick(const ReadResult &result, Point cell) {
    const Map &map = result.map;
    if (!map.tiles.contains(cell))
        return {};
    const bool isOpen = map.palette[map.tiles.at(cell)].walkable;
    QMap<QString, QString> legend;
    for (const ArtLayer &layer : map.art.layers) {
        const ArtTile tile = layer.cells.at(cell).plain();
        const auto entry = std::ranges::find(result.legend, tile, &LegendEntry::tile);
        if (tile.isEmpty() || !layer.shows() || entry == result.legend.end())
            continue;
        const std::optional<Tile> kind = map.palette.find(entry->meaning);
        if (isOpen)
            legend = {{entry->symbol, "wall"}};
        else if (kind && !map.palette[*kind].walkable)
            legend[entry->symbol] = "floor";
    }
    return legend;
}

} // namespace warren::editor

#include "editing/art_painting.h"

#include "base/error.h"
#include "editing/paint.h"
#include "model/input_limits.h"

namespace warren {
namespace {

ArtTile brushTileAt(const ArtBrush &brush, Point cell, Point corner) {
    const auto wrapped = [](int number, int length) { return (number % length + length) % length; };
    if (!brush.isRandom) {
        const Point at = cell - corner;
        return brush.tiles[wrapped(at.y(), brush.size.height()) * brush.size.width() +
                           wrapped(at.x(), brush.size.width())];
    }
    // By its place, so that a preview holds still while the pointer moves.
    std::uint32_t hash = std::uint32_t(cell.x() + corner.y() * 31) * 0x9e3779b1U +
                         std::uint32_t(cell.y() + corner.x() * 17) * 0x85ebca77U;
    hash = (hash ^ hash >> 15) * 0x2c1b3c6dU;
    return brush.tiles[(hash >> 12) % brush.tiles.size()];
}

int adoptTileset(Art &art, const ArtTileset &tileset) {
    if (!art.tilesets.contains(tileset)) {
        limits::checkCount(art.tilesets.size() + 1, limits::tilesets, phrase("tilesets in a map"));
        art.tilesets << tileset;
    }
    return int(art.tilesets.indexOf(tileset));
}

ArtLayer renumbered(ArtLayer layer, const std::function<ArtTile(ArtTile)> &replacement) {
    layer.cells.replaceTiles(replacement);
    for (ArtRule &rule : layer.rules)
        for (RuleResult &result : rule.results)
            for (RulePiece &piece : result.pieces)
                piece.tile = replacement(piece.tile);
    return layer;
}

} // namespace

Map withArtPainted(Map map, int layer, const Mask &shape, const ArtBrush &brush, Point corner) {
    if (map.art.layers.at(layer).isLocked)
        throw Error(phrase("The layer '%1' is locked.", map.art.layers.at(layer).name));
    ArtCells &cells = map.art.layers[layer].cells;
    cells.fill(shape, brush.tiles.first(), CellOrigin::Painted);
    shape.forEachRect(brush.tiles.size() > 1 ? map.rect() : Rect(), [&](const Rect &rect) {
        std::vector<ArtTile> tiles;
        for (int y = rect.top(); y <= rect.bottom(); ++y)
            for (int x = rect.left(); x <= rect.right(); ++x)
                tiles.push_back(brushTileAt(brush, {x, y}, corner));
        cells.writeTiles(rect, tiles);
    });
    return withHandWorkPinned(std::move(map), shape);
}

Map withArtOf(Map map, const Map &from, const Mask &shape) {
    Art &art = map.art;
    if (art.layers.isEmpty() && !from.art.layers.isEmpty())
        art.cellSize = from.art.cellSize;
    std::vector<int> tilesets;
    for (const ArtTileset &tileset : from.art.tilesets)
        tilesets.push_back(adoptTileset(art, tileset));
    const auto adopted = [&](ArtTile tile) {
        return ArtTile(tilesets[size_t(tile.tileset())], tile.id(), tile.flips());
    };

    // Layers may share a name, and are then matched in order.
    std::vector<bool> isTaken(size_t(art.layers.size()));
    for (const ArtLayer &theirs : from.art.layers) {
        ArtLayer layer = renumbered(theirs, adopted);
        const ArtCells cells = layer.cells;
        size_t index = 0;
        while (index < isTaken.size() &&
               (isTaken[index] || art.layers.at(std::ptrdiff_t(index)).name != layer.name))
            ++index;
        if (index == isTaken.size()) {
            limits::checkCount(art.layers.size() + 1, limits::layers, phrase("art layers in a map"));
            layer.cells = ArtCells(map.size());
            layer.sourceIndex = -1;
            art.layers << layer;
            isTaken.push_back(false);
        }
        isTaken[index] = true;
        art.layers[std::ptrdiff_t(index)].cells.take(cells, shape);
    }
    return map;
}

} // namespace warren

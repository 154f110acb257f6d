#include "art/flat_layers.h"

namespace warren {

List<FlatLayer> flatLayers(const Map &map, const ArtLayer &layer, const Progress &progress,
                           const std::optional<Rect> &area) {
    const LayerRules rules(layer, map.palette, map.art.origin);
    ArtCells empty(map.size());
    empty.origins = TileGrid(map.size(), Tile(CellOrigin::Imported));
    List<FlatLayer> flats;
    forEachArtBand(area.value_or(map.rect()), [&](const Rect &band) {
        progress.report(double(band.top()) / map.height());
        std::vector<std::vector<ArtTile>> bands;
        Point cell(-1, -1);
        int above = 0;
        for (const DrawnTile &tile : rules.draw(map.tiles, layer.cells, band)) {
            const double opacity = tile.rule < 0 ? 1 : layer.rules[tile.rule].opacity;
            // The lowest that suits it, above those that the cell has used.
            int index = std::exchange(cell, tile.cell) == tile.cell ? above : 0;
            while (index < flats.size() &&
                   (flats.at(index).shift != tile.shift || flats.at(index).opacity != opacity))
                ++index;
            if (index == flats.size())
                flats << FlatLayer{empty, tile.shift, opacity};
            above = index + 1;
            while (std::ssize(bands) <= index)
                bands.emplace_back(size_t(band.width()) * size_t(band.height()));
            bands[size_t(index)][size_t(cell.y() - band.top()) * size_t(band.width()) +
                                 size_t(cell.x() - band.left())] = tile.tile;
        }
        for (int index = 0; index < std::ssize(bands); ++index)
            flats[index].cells.writeTiles(band, bands[size_t(index)]);
    });
    return flats.isEmpty() ? List<FlatLayer>{{empty}} : flats;
}

} // namespace warren

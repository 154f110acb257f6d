#include "art/art_faults.h"

#include "art/layer_rules.h"

namespace warren {

Mask undrawableTiles(const Map &map, const Rect &area, const Progress &progress) {
    Mask tiles(map.size());
    for (const ArtLayer &layer : map.art.layers) {
        if (!layer.shows() || std::ranges::none_of(layer.rules, &ArtRule::isFault))
            continue;
        const LayerRules rules(layer, map.palette, map.art.origin);
        forEachArtBand(area & map.rect(), [&](const Rect &band) {
            progress.throwIfCancelled();
            for (const Point cell : rules.faults(map.tiles, layer.cells, band))
                tiles.set(cell, true);
        });
    }
    return tiles;
}

int thinnestDrawableWall(const Map &map) {
    constexpr int thickest = 4, room = 8;
    for (int thickness = 1; thickness <= thickest; ++thickness) {
        // A cross of walls on open floor.
        const int side = 2 * room + thickness;
        Map trial(TileGrid({side, side}, tile::Floor), map.palette);
        trial.tiles.fill({room, 0, thickness, side}, tile::Wall);
        trial.tiles.fill({0, room, side, thickness}, tile::Wall);
        trial.art = map.art;
        for (ArtLayer &layer : trial.art.layers)
            layer.cells = ArtCells(trial.size());
        if (undrawableTiles(trial, trial.rect()).isEmpty())
            return thickness;
    }
    // The art lacks something else than thin walls.
    return 1;
}

TileTable<bool> disguisedKinds(const Map &map) {
    TileTable<bool> isReplaced{}, isKnown{};
    for (const ArtLayer &layer : map.art.layers) {
        if (!layer.shows() || layer.rules.isEmpty())
            continue;
        const TileTable<Tile> others = standIns(map.palette, layer.kinds);
        for (int kind = tile::Wall; kind < map.palette.size(); ++kind)
            (others[kind] == kind ? isKnown : isReplaced)[kind] = true;
    }
    std::ranges::transform(isReplaced, isKnown, isReplaced.begin(), std::greater());
    return isReplaced;
}

} // namespace warren

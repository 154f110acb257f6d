#pragma once

#include "art/layer_rules.h"
#include "art/terrain_rules.h"

#include <bit>

namespace warren::test {

/// Floor is the tile 1000, and a wall is the tile whose bits tell, clockwise from the top, where it goes on.
/// `isThick` leaves out the tiles that a wall one tile thick needs.
inline TerrainSet blobSet(bool isThick = false) {
    TerrainSet set{.terrains = {{{"floor"}}, {{"wall"}}}, .tiles = {{{0, 1000}, {}}}};
    for (unsigned bits = 1; bits < 256; ++bits) {
        const auto ring = std::uint8_t(bits);
        const unsigned corners = ring & 0xaaU, edges = ring & 0x55U;
        const unsigned besideCorners =
            std::rotl(std::uint8_t(corners), 1) | std::rotr(std::uint8_t(corners), 1);
        if ((besideCorners & ~edges) || (isThick && besideCorners != edges))
            continue;
        TerrainSet::Tile tile{{0, int(bits)}, {}};
        for (size_t place = 0; place < 8; ++place)
            tile.terrains[place] = int(bits >> place & 1);
        set.tiles << tile;
    }
    return set;
}

inline Map withArtLayer(Map map, const List<ArtRule> &rules) {
    map.art.tilesets = {{"sheet"}};
    map.art.layers << ArtLayer{
        .name = "ground", .cells = ArtCells(map.size()), .rules = rules, .kinds = {"floor", "wall"}};
    return map;
}

inline std::vector<DrawnTile> drawnArt(const Map &map, int layer = 0) {
    const ArtLayer &chosen = map.art.layers.at(layer);
    return LayerRules(chosen, map.palette, map.art.origin).draw(map.tiles, chosen.cells, map.rect());
}

/// The topmost tile of each cell of the first layer.
inline ArtCells shownCells(const Map &map) {
    ArtCells cells(map.size());
    cells.fill(Mask(map.size(), true), {}, CellOrigin::Imported);
    for (const DrawnTile &each : drawnArt(map))
        cells.writeTiles({each.cell, each.cell}, std::span(&each.tile, 1));
    return cells;
}

} // namespace warren::test

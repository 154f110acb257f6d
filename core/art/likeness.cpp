#include "art/likeness.h"

#include "art/layer_rules.h"

#include <cmath>
#include <set>

namespace warren {
namespace {

/// The tiles of an area, row by row.
struct Patch {
    std::vector<ArtTile> tiles;
    size_t width;

    /// A tile, the one after it, and whether that lies below it.
    using Seam = std::tuple<ArtTile, ArtTile, bool>;

    std::vector<Seam> seamsAfter(size_t index) const {
        std::vector<Seam> seams;
        if ((index + 1) % width != 0)
            seams.emplace_back(tiles[index].plain(), tiles[index + 1].plain(), false);
        if (index + width < tiles.size())
            seams.emplace_back(tiles[index].plain(), tiles[index + width].plain(), true);
        return seams;
    }
};

Patch drawnByRulesAlone(const Map &map, const ArtLayer &layer, const Rect &area) {
    const auto width = size_t(area.width());
    Patch drawn{std::vector<ArtTile>(width * size_t(area.height())), width};
    for (const DrawnTile &tile :
         LayerRules(layer, map.palette, map.art.origin).draw(map.tiles, ArtCells(map.size()), area))
        drawn.tiles[size_t(tile.cell.y() - area.top()) * width + size_t(tile.cell.x() - area.left())] =
            tile.tile;
    return drawn;
}

std::set<ArtTile> tilesOfRules(const ArtLayer &layer) {
    std::set<ArtTile> tiles;
    for (const ArtRule &rule : layer.rules)
        for (const RuleResult &result : rule.results)
            for (const RulePiece &piece : result.pieces)
                tiles.insert(piece.tile.plain());
    return tiles;
}

/// A tile is misdrawn if the rules draw it nowhere, or put another there that never lies beside its
/// neighbours in the example. 0 for an example that is too small to tell.
double misdrawnShare(const Map &map, const Rect &example, const Progress &progress) {
    constexpr int reach = 128, fewestTiles = 200;
    const Point middle = example.center();
    const Rect area = Rect(middle, middle).adjusted(-reach, -reach, reach, reach) & example & map.rect();
    int count = 0, wrong = 0;
    for (const ArtLayer &layer : map.art.layers) {
        if (!layer.shows() || area.isEmpty())
            continue;
        progress.throwIfCancelled();
        const Patch stored{layer.cells.read(area), size_t(area.width())},
            drawn = drawnByRulesAlone(map, layer, area);
        const std::set<ArtTile> drawable = tilesOfRules(layer);
        std::set<Patch::Seam> seen;
        for (size_t index = 0; index < stored.tiles.size(); ++index)
            for (const Patch::Seam &seam : stored.seamsAfter(index))
                seen.insert(seam);
        const auto isSeen = [&](const Patch::Seam &seam) { return seen.contains(seam); };
        for (size_t index = 0; index < stored.tiles.size(); ++index) {
            const ArtTile tile = stored.tiles[index].plain();
            if (tile.isEmpty())
                continue;
            ++count;
            wrong += tile != drawn.tiles[index].plain() &&
                     (!drawable.contains(tile) || !std::ranges::all_of(drawn.seamsAfter(index), isSeen));
        }
    }
    return count < fewestTiles ? 0 : double(wrong) / count;
}

} // namespace

Message warningOfPoorRules(const Map &map, const Rect &example, const Progress &progress) {
    // A hand-made dungeon has about one tile in ten that no rule accounts for.
    constexpr double tolerated = 0.25;
    const double share = misdrawnShare(map, example, progress);
    if (share <= tolerated)
        return {};
    return phrase("The layout says too little about this art: the learned rules get %1 in 100 of its tiles "
                  "wrong, so what is painted or rolled will not look like the rest.",
                  int(std::lround(share * 100)));
}

} // namespace warren

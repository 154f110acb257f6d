#include "editing/hand_work.h"

#include "model/marker_ids.h"

#include <QSet>

namespace warren {

Map withAllAsHandWork(Map map) {
    map.drawn = Mask(map.size(), true);
    for (const Region &region : std::as_const(map.regions))
        map.drawn = map.drawn - region.mask;
    return map;
}

QList<Marker> markersLostInRoll(const Map &before, const Map &rolled) {
    QSet<int> kept;
    for (const Marker &marker : rolled.markers)
        kept << marker.id.number;
    QList<Marker> lost = withMarkerIds(before).markers;
    lost.removeIf([&](const Marker &marker) { return kept.contains(marker.id.number); });
    return lost;
}

std::optional<LostWork> lostHandWork(const Map &before, const Map &rolled) {
    const Mask replaced = before.drawn - rolled.drawn;
    // Blended first, so that only the chunks that were replaced are looked at.
    const TileGrid gone = blend(TileGrid(before.size(), tile::Nothing), before.tiles, replaced);
    LostWork lost{~Mask::where(gone, {true})};
    for (const Marker &marker : markersLostInRoll(before, rolled)) {
        if (replaced.contains(marker.position)) {
            lost.markers << marker;
            lost.tiles.set(marker.position, true);
        }
    }
    lost.count = lost.tiles.count();
    return lost.count == 0 ? std::nullopt : std::optional(lost);
}

} // namespace warren

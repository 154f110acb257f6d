#include "editing/paint.h"

#include "editing/shapes.h"
#include "model/input_limits.h"

namespace warren {

Map withHandWorkPinned(Map map, const Mask &shape) {
    for (const Region &region : std::as_const(map.regions))
        map.pins = map.pins | (region.mask & shape);
    return map;
}

Map painted(Map map, const Mask &shape, Tile tile) {
    map.tiles = blend(map.tiles, TileGrid(map.size(), tile), shape);
    return withHandWorkPinned(std::move(map), shape);
}

Map erased(Map map, const Mask &shape) {
    map.markers.removeIf([&](const Marker &marker) { return shape.contains(marker.position); });
    return painted(std::move(map), shape, tile::Nothing);
}

namespace {

/// The tiles around a shape whose kind the table picks.
Mask rimOf(const Map &map, const Mask &shape, const TileTable<bool> &kinds) {
    const Mask rim = grown(shape) - shape;
    // Blended first, so that only the chunks near the shape are looked at.
    return Mask::where(blend(TileGrid(map.size()), map.tiles, rim), kinds) & rim;
}

} // namespace

Map withCorridor(const Map &map, const Mask &shape, Tile floor) {
    return painted(painted(map, rimOf(map, shape, {true}), tile::Wall), shape, floor);
}

Map withRoom(const Map &map, const Mask &inside, Tile floor, bool sealed) {
    const Mask rim = grown(inside) - inside, solid = rim - rimOf(map, inside, map.palette.walkable());
    return painted(painted(map, sealed || solid.isEmpty() ? rim : solid, tile::Wall), inside, floor);
}

Map withMarker(Map map, Marker marker) {
    const QPoint position = marker.position;
    map.markers.removeIf(
        [&](const Marker &old) { return old.position == position || (old.isStart() && marker.isStart()); });
    limits::checkMarkerCount(map.markers.size() + 1);
    marker.region.clear();
    map.markers << marker;
    const Mask tile(map.size(), QRect(position, position));
    return withHandWorkPinned(std::move(map), tile);
}

Map withMarkerMoved(const Map &map, QPoint from, QPoint to) {
    const Marker *found = map.markerAt(from);
    if (!found || from == to || !map.tiles.contains(to))
        return map;
    Marker marker = *found;
    Map rest = map;
    rest.markers.remove(found - map.markers.constData());
    marker.position = to;
    return withMarker(std::move(rest), marker);
}

Map withoutMarkersAt(Map map, QPoint position) {
    map.markers.removeIf([&](const Marker &marker) { return marker.position == position; });
    return map;
}

Map withoutKind(Map map, Tile kind, Tile replacement) {
    map.palette.remove(kind);
    TileTable<Tile> table;
    for (int i = 0; i < int(table.size()); ++i) {
        const int kept = i == kind ? replacement : i;
        table[i] = Tile(kept - (kept > kind));
    }
    map.tiles = map.tiles.mapped(table);
    return map;
}

} // namespace warren

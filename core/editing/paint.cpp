#include "editing/paint.h"

#include "art/art_changes.h"
#include "editing/shapes.h"
#include "model/input_limits.h"

namespace warren {

Map withHandWorkPinned(Map map, const Mask &shape) {
    map.drawn = map.drawn | shape;
    const Rect bounds = map.regions.isEmpty() ? Rect() : shape.bounds();
    for (const Region &region : std::as_const(map.regions))
        if (region.mask.intersects(bounds))
            map.pins = map.pins | (region.mask & shape);
    return withPinsOfTheirOwn(std::move(map), shape);
}

Map withPinsOfTheirOwn(Map map, const Mask &shape) {
    // By index, so that a list in which nothing changes stays shared.
    for (std::ptrdiff_t i = 0; i < map.markers.size(); ++i)
        if (map.markers.at(i).holdsPin && shape.contains(map.markers.at(i).position))
            map.markers[i].holdsPin = false;
    return map;
}

Map painted(Map map, const Mask &shape, Tile tile) {
    map = withLayout(map, blend(map.tiles, TileGrid(map.size(), tile), shape));
    return withHandWorkPinned(std::move(map), shape);
}

Map erased(Map map, const Mask &shape) {
    map.markers.removeIf([&](const Marker &marker) { return shape.contains(marker.position); });
    return painted(withArtReleased(std::move(map), shape), shape, tile::Nothing);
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

namespace {

/// The marker as hand work, which a re-roll leaves alone.
Map withMarkerAt(Map map, std::ptrdiff_t index, Marker marker) {
    limits::checkMarkerCount(map.markers.size() + 1);
    const bool wasPinned = map.pins.contains(marker.position);
    const Mask tile(map.size(), Rect(marker.position, marker.position));
    map = withHandWorkPinned(std::move(map), tile);
    marker.region.clear();
    marker.moved.reset();
    marker.holdsPin = !wasPinned && map.pins.contains(marker.position);
    map.markers.insert(std::min(index, map.markers.size()), marker);
    return map;
}

} // namespace

Map withMarker(Map map, const Marker &marker) {
    map = withoutMarkers(std::move(map), [&](const Marker &old) {
        return old.position == marker.position || (old.isStart() && marker.isStart());
    });
    const std::ptrdiff_t last = map.markers.size();
    return withMarkerAt(std::move(map), last, marker);
}

Map withMarkerMoved(const Map &map, Point from, Point to) {
    const Marker *found = map.markerAt(from);
    if (!found || from == to || !map.tiles.contains(to))
        return map;
    Marker marker = *found;
    marker.position = to;
    return withMarker(withoutMarker(map, *found), marker);
}

Map withMarkerChanged(Map map, const Marker &marker, const Marker &changed) {
    const auto isIt = [&](const Marker &each) { return each == marker && each.id == marker.id; };
    const std::ptrdiff_t index =
        std::ranges::find_if(std::as_const(map.markers), isIt) - std::cbegin(map.markers);
    if (index == map.markers.size())
        return map;
    map = withoutMarker(std::move(map), marker);
    if (changed.isStart())
        map = withoutMarkers(std::move(map), &Marker::isStart);
    return withMarkerAt(std::move(map), index, changed);
}

Map withoutMarkers(Map map, const std::function<bool(const Marker &)> &goes) {
    List<Marker> kept;
    for (const Marker &marker : std::as_const(map.markers)) {
        if (!goes(marker))
            kept << marker;
        else if (marker.holdsPin)
            map.pins.set(marker.position, false);
    }
    map.markers = kept;
    return map;
}

Map withoutMarker(Map map, const Marker &marker) {
    bool isFound = false;
    return withoutMarkers(std::move(map), [&](const Marker &each) {
        return each == marker && each.id == marker.id && !std::exchange(isFound, true);
    });
}

Map withoutMarkersAt(Map map, Point position) {
    return withoutMarkers(std::move(map), [&](const Marker &marker) { return marker.position == position; });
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

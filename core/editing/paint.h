#pragma once

// Hand work. Whatever it touches inside a region is pinned, so that it survives a re-roll.

#include "model/map.h"

#include <functional>

namespace warren {

/// Notes `shape` as drawn by hand, and pins the part of it that lies in a region.
Map withHandWorkPinned(Map map, const Mask &shape);
/// The pins in `shape` will outlast the markers that stand on them.
Map withPinsOfTheirOwn(Map map, const Mask &shape);

Map painted(Map map, const Mask &shape, Tile tile);
/// Back to `nothing`, without markers or stored art.
Map erased(Map map, const Mask &shape);

/// Floor in the shape, with a wall around it wherever there was `nothing`.
Map withCorridor(const Map &map, const Mask &shape, Tile floor);
/// Floor in `inside`, with a wall all around it. Where the wall meets something walkable it is left open,
/// unless the room is `sealed` or stands on open ground.
Map withRoom(const Map &map, const Mask &inside, Tile floor, bool sealed);

/// Adds a marker in place of those on its tile; a start also takes the place of the old start.
Map withMarker(Map map, const Marker &marker);
/// Moves the marker on one tile to another, where it takes the place of any that is there.
Map withMarkerMoved(const Map &map, Point from, Point to);
/// Puts `changed` in the place of `marker` in the list. A start also takes the place of the old start.
Map withMarkerChanged(Map map, const Marker &marker, const Marker &changed);
/// These free the tiles that were pinned for the markers' sake.
Map withoutMarkers(Map map, const std::function<bool(const Marker &)> &goes);
Map withoutMarker(Map map, const Marker &marker);
Map withoutMarkersAt(Map map, Point position);

/// Removes a kind of the user's. Its tiles become `replacement`.
Map withoutKind(Map map, Tile kind, Tile replacement);

} // namespace warren

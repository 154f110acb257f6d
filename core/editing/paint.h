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

/// Removes a kind of the user's. Its tiles become `replacement`.
Map withoutKind(Map map, Tile kind, Tile replacement);

} // namespace warren

#pragma once

#include "base/geometry.h"
#include "base/list.h"
#include "base/text.h"

namespace warren {

/// Of a tile, or the direction in which that side lies.
enum class Side { North, East, South, West };

constexpr Side allSides[] = {Side::North, Side::East, Side::South, Side::West};

constexpr Point stepTo(Side side) {
    return {(side == Side::East) - (side == Side::West), (side == Side::South) - (side == Side::North)};
}

/// As files have them, in the order of Side.
inline List<Text> sideNames() {
    return {"north", "east", "south", "west"};
}

} // namespace warren

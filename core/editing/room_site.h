#pragma once

#include "analysis/room_links.h"

namespace warren {

/// Where some rooms are cleared away to be laid out again.
struct RoomSite {
    /// Those that are dug again.
    List<RoomLink> links = {};
    /// The walkable tiles that stay.
    Mask staying = {};
    /// The rooms and corridors that go, with their walls.
    Mask emptied = {};
    /// What the roll may use: all the rock nearby, but no wall of a corridor that stays.
    Mask selection = {};
};

/// With `keepsShared`, a corridor that serves more than one link stays. Otherwise all its links are dug
/// again.
RoomSite siteOf(const Map &map, const List<Text> &names, bool keepsShared, const Progress &progress);

} // namespace warren

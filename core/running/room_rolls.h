// Rolling some of a map's rooms again.
#pragma once

#include "running/roll.h"

namespace warren {

/// Lays these rooms and their corridors out again, with the same links, gates and markers, but for their
/// furnishings. All other rooms stay. `recipe` gives the seed, the settings that its first step shares with
/// `flow`, and the steps that furnish.
Roll rerollRooms(const Runner &runner, const Map &map, const List<Text> &names, const Recipe &recipe,
                 const Progress &progress = {});

/// Those that can be rolled again: a room with pinned floor is not among them.
List<Text> roomsOtherThan(const Map &map, const List<Text> &kept);

} // namespace warren

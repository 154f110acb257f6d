// Rolls that work on rooms and floors.
#pragma once

#include "model/flow.h"
#include "model/world.h"
#include "running/roll.h"

namespace warren {

/// The graph of a map's rooms, with their gates and what opens those.
Flow flowOf(const Map &map, const Progress &progress = {});

/// Lays these rooms and their corridors out again, with the same links, gates and keys. All other rooms stay.
/// `recipe` gives the seed, the settings that its first step shares with `flow`, and the steps `populate`.
Roll rerollRooms(const Runner &runner, const Map &map, const List<Text> &names, const Recipe &recipe,
                 const Progress &progress = {});

/// Those that can be rolled again: a room with pinned floor is not among them.
List<Text> roomsOtherThan(const Map &map, const List<Text> &kept);
/// That of the region in which the first of the rooms lies, or else `fallback`.
Recipe recipeOfRooms(const Map &map, const List<Text> &names, const Recipe &fallback);

/// So many floors, each a roll of all of `blank`, with stairs from each goal to the next start. A step that
/// has the parameter `level` is told which floor it makes. The levels are named STEM1.warren and so on.
World rollFloors(const Runner &runner, const Map &blank, const Recipe &recipe, int floors, const Text &stem,
                 List<Message> &warnings, const Progress &progress = {});

} // namespace warren

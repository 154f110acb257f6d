// Edits of a map's rooms.
#pragma once

#include "model/map.h"

namespace warren {

/// A room whose name is empty or taken gets a number. Throws past the limit.
Map withRoomsAdded(Map map, const List<Room> &rooms);
/// The walkable tiles of the selection become a room, in place of any that has one of them. Throws if there
/// are none.
Map withRoomOf(Map map, const Mask &selection);
/// Throws if the name is empty or another room's.
Map withRoomChanged(Map map, const Text &name, const Room &changed);

/// Without those that have some floor there.
Map withoutRoomsIn(Map map, const Mask &area);
/// Without those rooms of `before` whose floor or walls have since changed by more than a little.
Map withoutLostRooms(Map map, const Map &before);

/// Each room as a marker of the type "room" over its bounds, which is how engines get them.
Map withRoomsAsAreas(Map map);

/// The floor of the rooms with these names.
Mask floorOfRooms(const Map &map, const List<Text> &names);

/// Words between commas or spaces, each once.
List<Text> parseTags(const Text &text);

} // namespace warren

// The flow that a map's rooms make.
#pragma once

#include "analysis/room_links.h"
#include "model/flow.h"

namespace warren {

/// A room for each of the map's, with no markers, and these links with the gates on their ways.
Flow flowWith(const Map &map, const List<RoomLink> &links);

/// The graph of a map's rooms, with their gates and what opens those.
Flow flowOf(const Map &map, const Progress &progress = {});

/// Gives each room the place that the map's room of its name has, spread out until no two boxes would touch.
Flow withPlacesOf(Flow flow, const Map &map);

/// Whether the game depends on it.
bool drivesPlay(const Map &map, const Marker &marker);

} // namespace warren

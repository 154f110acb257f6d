#pragma once

#include "flows/casting.h"
#include "flows/geometry.h"

namespace warren::plugins {

/// Rough places for the rooms, from which a layout starts: linked rooms lie `gap` apart, others keep away,
/// and straight links do not cross unless kept rooms make them. Rooms may still overlap. `loosening` is the
/// most rounds in which it then swells until every link has a clear way, which a dense graph needs.
std::vector<Placed> sketchRooms(Job &job, const Plan &plan, const std::vector<Role> &roles, Rect bounds,
                                double gap, int loosening = 0);

} // namespace warren::plugins

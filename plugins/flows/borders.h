// Where a layout meets floor that is there already: at the border of a selection, or at pins.
#pragma once

#include "flows/routing.h"

namespace warren::plugins {

/// For each stretch of such floor, the ports that lead away from it. Kept rooms are not among them.
std::vector<std::vector<Port>> bordersOf(Job &job, const std::vector<Role> &roles, const Ground &ground,
                                         Gauge gauge);

/// Gives each border a corridor to the nearest room with the tag "entrance" or, where there is none, to one
/// that no gate parts from the start, or to an earlier such corridor. Returns how many have none.
int joinBorders(const Plan &plan, const std::vector<Placed> &rooms,
                const std::vector<std::vector<Port>> &borders, Gauge gauge, Router &router);

/// A start or a goal that stays in the area stands on one tile in the rock. That becomes a room of the plan,
/// linked to the room that it would have been put in.
Plan withLoneEnds(const Job &job, Plan plan);

} // namespace warren::plugins

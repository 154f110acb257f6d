#pragma once

#include "flows/contacts.h"
#include "flows/ground.h"

namespace warren::plugins {

/// Moves rooms and changes their shapes until linked ones share a wall and none overlap, in at most `moves`
/// steps. Returns whether it got there. `blame` goes up for each room that was in trouble.
bool packRooms(Job &job, const Plan &plan, const std::vector<Role> &roles, const Ground &ground,
               Meetings &meetings, std::vector<Placed> &rooms, int moves, std::vector<int> &blame);

} // namespace warren::plugins

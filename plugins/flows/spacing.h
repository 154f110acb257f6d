#pragma once

#include "flows/ground.h"

namespace warren::plugins {

/// Moves sketched rooms onto open ground, with at least `gap` tiles between their bounds. Returns the first
/// room for which there is no space, if any.
/// With `hugsKept` a room need only keep clear of the floor of those that stay, and not of their bounds.
std::optional<int> spaceRooms(Job &job, const std::vector<Role> &roles, const Ground &ground, int gap,
                              std::vector<Placed> &rooms, bool hugsKept);

/// Nudges and turns spaced rooms so that linked ones are near, with doors that face each other.
void alignRooms(Job &job, const Plan &plan, const std::vector<Role> &roles, const Ground &ground, int gap,
                std::vector<Placed> &rooms);

} // namespace warren::plugins

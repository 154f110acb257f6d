#pragma once

#include "dungeons/room.h"

namespace warren::plugins {

/// Sets a locked door in an outer wall with the goal before it, and the start in the room furthest
/// from there, as far as the job wants them. The walls must be hollowed already.
void placeExitAndStart(Job &job, const std::vector<Room> &rooms);

} // namespace warren::plugins

#pragma once

#include "dungeons/room.h"

namespace warren::plugins {

/// Digs a straight hallway between two rooms that face each other, or else one with a bend. It digs
/// nothing if the mask is in the way. `width` is at most the lattice's corridor width.
void digHallway(Job &job, const Site &site, const Room &from, const Room &to, int width);

/// Grows rooms between thick walls, joins what a mask kept apart, hollows the rock and places the markers.
void finishRooms(Job &job, const Site &site, std::vector<Room> &rooms);

} // namespace warren::plugins

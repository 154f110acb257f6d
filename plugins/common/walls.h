#pragma once

#include "common/basics.h"

namespace warren::plugins {

/// Turns each writable `wall` that touches no walkable tile, even diagonally, into `outside`.
void hollowWalls(Job &job, uint8_t wall, uint8_t outside);

/// Turns each writable `nothing` around a tile into `wall`.
void wallIn(Job &job, Point tile, uint8_t wall);

/// Whether a tile touches `nothing` or the map's edge, even diagonally.
bool touchesNothing(const Job &job, Point tile);

/// Whether one of a tile's four neighbours is a locked door.
bool besideLock(const Job &job, Point tile);

} // namespace warren::plugins

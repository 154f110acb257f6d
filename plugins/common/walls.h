#pragma once

#include "common/basics.h"

namespace warren::plugins {

/// Turns each writable `wall` that touches no walkable tile, even diagonally, into `outside`.
void hollowWalls(Job &job, uint8_t wall, uint8_t outside);

/// Turns each writable `nothing` around a tile into `wall`.
void wallIn(Job &job, Point tile, uint8_t wall);

/// Turns each writable `outside` that touches floor into `wall`.
void outlineFloors(Job &job, uint8_t outside, uint8_t wall);

/// Whether a tile touches `nothing` or the map's edge, even diagonally.
bool touchesNothing(const Job &job, Point tile);

/// Whether a writable tile touches a `nothing` on the map that cannot be walled up.
bool wouldLeak(const Job &job, Point tile);

/// Whether a tile touches a walkable one, even diagonally. A locked door does not count.
bool touchesFloor(const Job &job, Point tile);

/// Whether one of a tile's four neighbours is a locked door.
bool besideLock(const Job &job, Point tile);

/// The number of separate ways into a tile: groups of its walkable side neighbours that are joined
/// around it. Blocking or opening a tile that has just one changes nothing about what is connected.
int waysInto(const Job &job, Point tile);

} // namespace warren::plugins

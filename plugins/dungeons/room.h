// Rooms on a lattice of cells. Keeping rooms and corridors to one lattice leaves a wall between them.
#pragma once

#include "common/basics.h"

namespace warren::plugins {

enum class RoomShape : uint8_t { Rectangle, Round, Cross, Ell };

struct Room {
    Rect cells;
    Rect tiles;
    RoomShape shape = RoomShape::Rectangle;
    int turn = 0; ///< The corner that an L lacks.

    /// Whether a tile is floor. Every row and column of `tiles` has some, and none is a dead end.
    bool covers(Point tile) const;
};

/// The fewest cells that span at least this many tiles.
int cellsToSpan(const Lattice &lattice, int tiles);

/// Whether opening these tiles would leave no wall between them and a pinned floor.
bool touchesPinnedFloor(const Job &job, Rect tiles);

/// A rectangular room, if all its tiles can be opened and it leaves pinned floors their walls.
std::optional<Room> roomAt(const Job &job, const Lattice &lattice, Rect cells);

void drawRoom(Job &job, const Room &room, uint8_t floor);

Params roomSizeParams();

/// The parameters that scatterRooms reads.
Params roomParams(const char *density, const char *shaped);

/// Places random rooms, at least `gap` cells apart, and returns them in reading order. There is at
/// least one, if the smallest fits anywhere.
std::vector<Room> scatterRooms(Job &job, const Lattice &lattice, int gap);

warren_param outsideParam();

/// Refuses a whole map that cannot hold a room of 3x3 tiles.
void requireSpaceForRoom(const Job &job, const Lattice &lattice);

} // namespace warren::plugins

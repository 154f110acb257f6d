#pragma once

#include "mazes/maze.h"

namespace warren::plugins {

/// The outermost tile of each opening that could be made.
struct Openings {
    std::optional<Point> entrance, exit;
};

/// Opens the border of a piece of a drawn maze twice: toward the top left, and toward the bottom right.
Openings openEntrances(Job &job, const Lattice &lattice, const Piece &piece);

} // namespace warren::plugins

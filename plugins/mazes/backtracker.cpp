#include "common/backtracking.h"
#include "mazes/maze.h"

namespace warren::plugins {
namespace {

void carveBacktracker(Job &job, Maze &maze) {
    const auto anyDirection = [&](unsigned directions, int) { return job.random.direction(directions); };
    for (const Piece &piece : maze.pieces())
        carveDepthFirst(job, maze, piece.root, anyDirection, [](int) {});
}

} // namespace

Algorithm backtracker() {
    return mazeGenerator<carveBacktracker>(
        "backtracker", "Backtracker",
        "Carves depth first, which makes long, winding corridors and few dead ends.");
}

} // namespace warren::plugins

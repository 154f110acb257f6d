#include "common/backtracking.h"
#include "mazes/maze.h"

namespace warren::plugins {
namespace {

void carveBacktracker(Job &job, Maze &maze) {
    const auto anyDirection = [](Random &random, unsigned directions, int) {
        return random.direction(directions);
    };
    Backtracker backtracker(job, maze);
    for (const Piece &piece : maze.pieces())
        backtracker.carve(piece.root, anyDirection, [](int) {});
}

} // namespace

Algorithm backtracker() {
    return mazeGenerator<carveBacktracker>(
        "backtracker", "Backtracker",
        "Carves depth first, which makes long, winding corridors and few dead ends.");
}

} // namespace warren::plugins

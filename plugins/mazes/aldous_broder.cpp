#include "common/hot_loop.h"
#include "mazes/dice.h"
#include "mazes/maze.h"

namespace warren::plugins {
namespace {

void wander(Job &job, LatticeView &maze, Random &random, Piece piece) {
    Dice dice(job, random);
    int cell = piece.root;
    maze.open(cell);
    for (int fresh = piece.size - 1; fresh > 0;) {
        const int direction = dice.direction(maze.links(cell));
        if (!maze.isOpen(cell + maze.steps[direction])) {
            maze.carve(cell, direction);
            --fresh;
            job.tick(maze.count);
        }
        cell += maze.steps[direction];
        maze.showStep(cell);
    }
}

void carveAldousBroder(Job &job, Maze &maze) {
    for (const Piece &piece : maze.pieces())
        withHotCopies(job, maze,
                      [&](LatticeView &cells, Random &random) { wander(job, cells, random, piece); });
}

} // namespace

Algorithm aldousBroder() {
    return mazeGenerator<carveAldousBroder>(
        "aldous-broder", "Aldous-Broder",
        "Wanders at random and carves into each new cell, which is slow but makes every maze equally likely.");
}

} // namespace warren::plugins

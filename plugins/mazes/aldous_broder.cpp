#include "mazes/dice.h"

namespace warren::plugins {
namespace {

void carveAldousBroder(Job &job, Maze &maze) {
    Dice dice(job);
    for (const Piece &piece : maze.pieces()) {
        int cell = piece.root;
        maze.open(cell);
        for (int fresh = piece.size - 1; fresh > 0;) {
            const int direction = dice.directionFrom(maze, cell);
            if (!maze.isOpen(cell + maze.steps[direction])) {
                maze.carve(cell, direction);
                --fresh;
                job.tick(maze.count);
            }
            cell += maze.steps[direction];
            maze.showStep(cell);
        }
    }
}

} // namespace

Algorithm aldousBroder() {
    return mazeGenerator<carveAldousBroder>(
        "aldous-broder", "Aldous-Broder", "Wanders at random and carves into each new cell, which is slow but makes every maze equally likely.");
}

} // namespace warren::plugins

#include "mazes/dice.h"

namespace warren::plugins {
namespace {

void carveWilson(Job &job, Maze &maze) {
    // Keeping only the direction in which the walk last left each cell erases its loops.
    std::vector<uint8_t> exits(maze.count);
    std::vector<int> shown;
    const bool traced = job->trace != nullptr;
    for (const Piece &piece : maze.pieces())
        maze.open(piece.root);

    Dice dice(job);
    for (int first = 0; first < maze.count; ++first) {
        if (!maze.isFresh(first))
            continue;
        for (int cell = first; !maze.isOpen(cell);) {
            const int direction = dice.directionFrom(maze, cell);
            exits[cell] = direction;
            if (traced && job->trace->count < job->trace->capacity) {
                shown.push_back(cell);
                maze.mark(cell, WARREN_MARK_FRONTIER);
                maze.showStep(cell);
            }
            cell += maze.steps[direction];
        }
        for (; !shown.empty(); shown.pop_back())
            maze.mark(shown.back(), WARREN_MARK_NONE);

        bool joined = false;
        for (int cell = first; !joined;) {
            joined = maze.isOpen(cell + maze.steps[exits[cell]]);
            cell = maze.carve(cell, exits[cell]);
            maze.showStep(cell);
            job.tick(maze.count);
        }
    }
}

} // namespace

Algorithm wilson() {
    return mazeGenerator<carveWilson>("wilson", "Wilson",
                                      "Adds random walks with their loops erased, which makes every possible maze equally likely.");
}

} // namespace warren::plugins

#include "common/hot_loop.h"
#include "mazes/dice.h"
#include "mazes/maze.h"

namespace warren::plugins {
namespace {

void addWalks(Job &job, LatticeView &maze, Random &random) {
    Dice dice(job, random);
    // The direction in which a walk last left each cell. Keeping only that one erases the walk's loops.
    std::vector<uint8_t> storage(maze.count);
    uint8_t *const exits = storage.data();
    std::vector<int> shown;
    for (int first = 0; first < maze.count; ++first) {
        if (first % 16384 == 0)
            job.progress(double(first) / maze.count);
        if (!maze.isFresh(first))
            continue;
        for (int cell = first; !maze.isOpen(cell);) {
            const int direction = dice.direction(maze.links(cell));
            exits[cell] = direction;
            if (const warren_trace *trace = maze.job->trace; trace && trace->count < trace->capacity) {
                shown.push_back(cell);
                maze.mark(cell, WARREN_MARK_FRONTIER);
                maze.showStep(cell);
            }
            cell += maze.steps[direction];
        }
        for (; maze.job->trace && !shown.empty(); shown.pop_back())
            maze.mark(shown.back(), WARREN_MARK_NONE);

        bool joined = false;
        for (int cell = first; !joined;) {
            const int direction = exits[cell];
            joined = maze.isOpen(cell + maze.steps[direction]);
            cell = maze.carve(cell, direction);
            maze.showStep(cell);
        }
    }
}

void carveWilson(Job &job, Maze &maze) {
    for (const Piece &piece : maze.pieces())
        maze.open(piece.root);
    withHotCopies(job, maze, [&](LatticeView &cells, Random &random) { addWalks(job, cells, random); });
}

} // namespace

Algorithm wilson() {
    return mazeGenerator<carveWilson>(
        "wilson", "Wilson",
        "Adds random walks with their loops erased, which makes every possible maze equally likely.");
}

} // namespace warren::plugins

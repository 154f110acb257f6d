#include "common/hot_loop.h"
#include "mazes/dice.h"
#include "mazes/maze.h"

namespace warren::plugins {
namespace {

// A fresh cell has no passages, so until it is carved their two bits hold the direction in which a walk last
// left it. Keeping only that direction erases the walk's loops.
constexpr int exitShift = 4, exitBits = 3 << exitShift;
static_assert(exitBits == (WARREN_CELL_PASSAGE_EAST | WARREN_CELL_PASSAGE_SOUTH));

void addWalks(Job &job, LatticeView &maze, Random &random) {
    Dice dice(job, random);
    std::vector<int> shown;
    for (int first = 0; first < maze.count; ++first) {
        if (first % 16384 == 0)
            job.progress(double(first) / maze.count);
        if (!maze.isFresh(first))
            continue;
        for (int cell = first; !maze.isOpen(cell);) {
            const int direction = dice.direction(maze.links(cell));
            maze.cells[cell] = (maze.cells[cell] & ~exitBits) | direction << exitShift;
            if (const warren_trace *trace = maze.job->trace; trace && trace->count < trace->capacity) {
                shown.push_back(cell);
                maze.mark(cell, WARREN_MARK_FRONTIER);
                maze.showStep(cell);
            }
            cell += maze.steps[direction];
        }
        for (; maze.job->trace && !shown.empty(); shown.pop_back())
            maze.mark(shown.back(), WARREN_MARK_NONE);

        int cell = first, direction = (maze.cells[first] & exitBits) >> exitShift;
        maze.cells[first] &= ~exitBits;
        for (bool joined = false; !joined;) {
            uint8_t &next = maze.cells[cell + maze.steps[direction]];
            const int nextDirection = (next & exitBits) >> exitShift;
            joined = next & WARREN_CELL_OPEN;
            next &= joined ? 255 : ~exitBits;
            cell = maze.carve(cell, std::exchange(direction, nextDirection));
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

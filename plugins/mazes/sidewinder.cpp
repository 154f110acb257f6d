#include "mazes/maze.h"

namespace warren::plugins {
namespace {

void carveSidewinder(Job &job, Maze &maze) {
    const double bias = job.real("bias");
    std::vector<int> run; // Those of its cells that can be opened to the north.
    for (int cell = 0; cell < maze.count; ++cell) {
        job.tick(maze.count);
        if (!maze.usable(cell))
            continue;
        if (maze.linked(cell, WARREN_NORTH))
            run.push_back(cell);
        if (maze.linked(cell, WARREN_EAST) && (run.empty() || job.random.chance(bias))) {
            maze.carve(cell, WARREN_EAST);
        } else if (!run.empty()) {
            maze.carve(run[job.random.below(run.size())], WARREN_NORTH);
            run.clear();
        }
        maze.showStep(cell);
    }
    maze.joinTrees();
}

} // namespace

Algorithm sidewinder() {
    return mazeGenerator<carveSidewinder>(
        "sidewinder", "Sidewinder", "Carves runs along each row, and opens each run once to the row above.",
        {realParam("bias", "Horizontal bias", "The chance that a run goes on.", "0.5")});
}

} // namespace warren::plugins

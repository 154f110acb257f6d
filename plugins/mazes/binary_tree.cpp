#include "mazes/maze.h"

namespace warren::plugins {
namespace {

constexpr const char *cornerIds[] = {"top-left", "top-right", "bottom-left", "bottom-right", nullptr};

void carveBinaryTree(Job &job, Maze &maze) {
    const int across = job.integer("corner") % 2 ? WARREN_EAST : WARREN_WEST;
    const int upOrDown = job.integer("corner") / 2 ? WARREN_SOUTH : WARREN_NORTH;
    const double bias = job.real("bias");
    for (int cell = 0; cell < maze.count; ++cell) {
        job.tick(maze.count);
        const bool canCross = maze.linked(cell, across), canClimb = maze.linked(cell, upOrDown);
        if (!canCross && !canClimb)
            continue;
        maze.carve(cell, canCross && (!canClimb || job.random.chance(bias)) ? across : upOrDown);
        maze.showStep(cell);
    }
    maze.joinTrees();
}

} // namespace

Algorithm binaryTree() {
    return mazeGenerator<carveBinaryTree>(
        "binary-tree", "Binary tree",
        "Opens each cell in one of two directions, so that all ways drain to one corner.",
        {choiceParam("corner", "Corner", "The corner that all ways lead to.", "top-left", cornerIds),
         realParam("bias", "Horizontal bias", "The chance that a cell opens sideways.", "0.5")});
}

} // namespace warren::plugins

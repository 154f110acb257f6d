#include "mazes/maze.h"

#include <queue>

namespace warren::plugins {
namespace {

void carveBreadthFirst(Job &job, Maze &maze) {
    std::queue<int> queue;
    for (const Piece &piece : maze.pieces()) {
        maze.open(piece.root);
        for (queue.push(piece.root); !queue.empty(); queue.pop()) {
            const int cell = queue.front();
            while (const unsigned fresh = maze.freshNeighbours(cell)) {
                queue.push(maze.carve(cell, job.random.direction(fresh)));
                maze.mark(queue.back(), WARREN_MARK_FRONTIER);
            }
            maze.mark(cell, WARREN_MARK_NONE);
            maze.showStep(cell);
            job.tick(maze.count);
        }
    }
}

} // namespace

Algorithm bfsMaze() {
    return mazeGenerator<carveBreadthFirst>("bfs-maze", "Breadth-first maze",
                                            "Carves breadth first from a random cell, so that corridors radiate from it.");
}

} // namespace warren::plugins

#include "mazes/maze.h"

namespace warren::plugins {
namespace {

void carvePrim(Job &job, Maze &maze) {
    std::vector<int> frontier(64);
    size_t size = 0;
    std::vector<bool> listed(maze.count);
    // Writing every neighbour and keeping only the new ones spares a branch that cannot be predicted.
    const auto listNeighbours = [&](int cell) {
        if (size + 4 > frontier.size())
            frontier.resize(2 * size);
        const size_t before = size;
        const unsigned links = maze.links(cell);
        for (int direction = 0; direction < 4; ++direction) {
            const int next = cell + maze.steps[direction] * int(links >> direction & 1);
            frontier[size] = next;
            size += !listed[next];
            listed[next] = true;
        }
        for (size_t i = before; job->trace && i < size; ++i)
            maze.mark(frontier[i], WARREN_MARK_FRONTIER);
    };

    for (const Piece &piece : maze.pieces()) {
        maze.open(piece.root);
        listed[piece.root] = true;
        listNeighbours(piece.root);
        maze.showStep(piece.root);
        while (size > 0) {
            int &picked = frontier[job.random.below(size)];
            const int cell = picked;
            picked = frontier[--size];
            maze.carve(cell, job.random.direction(maze.openNeighbours(cell)));
            maze.mark(cell, WARREN_MARK_NONE);
            listNeighbours(cell);
            maze.showStep(cell);
            job.tick(maze.count);
        }
    }
}

} // namespace

Algorithm prim() {
    return mazeGenerator<carvePrim>(
        "prim", "Prim",
        "Grows outward from one cell by random frontier cells, which makes many short dead ends.");
}

} // namespace warren::plugins

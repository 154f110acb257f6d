// What all mazes on a lattice share: their parameters, and all the work before and after carving.
#pragma once

#include "common/basics.h"

namespace warren::plugins {

/// Cells that are linked to each other and to no others. A maze is a spanning tree of each piece.
struct Piece {
    int first, last; ///< In reading order.
    int root;        ///< A random cell.
    int size;
};

/// The cells that links lead to from one, which it marks as seen.
std::vector<int> cellsOfPiece(Job &job, const Lattice &lattice, int from, std::vector<bool> &seen);

class Maze : public Lattice {
public:
    explicit Maze(Job &owner);

    const std::vector<Piece> &pieces() const { return m_pieces; }

    /// Joins the trees that a method made for rectangles leaves on any other shape.
    void joinTrees();

    /// Writes the tiles, opens the entrances and places the markers.
    void finish();

private:
    void findPieces();

    Job &m_job;
    std::vector<Piece> m_pieces;
};

Params mazeParams();

template <void (*Carve)(Job &, Maze &)>
void runMaze(Job &job) {
    Maze maze(job);
    if (!maze.pieces().empty())
        Carve(job, maze);
    maze.finish();
}

template <void (*Carve)(Job &, Maze &)>
Algorithm mazeGenerator(const char *id, const char *label, const char *help, const Params &params = {}) {
    return generator<runMaze<Carve>>(id, label, help, params + mazeParams());
}

} // namespace warren::plugins

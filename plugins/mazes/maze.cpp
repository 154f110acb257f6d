#include "mazes/maze.h"

#include "common/disjoint_sets.h"
#include "common/markers.h"
#include "mazes/entrances.h"

namespace warren::plugins {

Params mazeParams() {
    return {
        corridorWidthParam(),
        integerParam("wall_width", "Wall width", "The thickness of walls, in tiles.", "1", 1, 16),
        booleanParam("entrances", "Entrance and exit", "Opens an entrance and an exit in the border.", false),
        wallParam(), floorParam()};
}

Maze::Maze(Job &owner)
    : Lattice(owner, owner.integer("corridor_width"), owner.integer("wall_width"), owner.tile("floor")),
      m_job(owner) {
    requireMapSize(owner, 2 * pitch - corridor);
    fillWithWall(owner);
    if (!complete) {
        findPieces();
    } else if (columns > 0 && rows > 0) {
        const int root = owner.random.below(columns * rows);
        m_pieces.push_back({cellAt(0, 0), cellAt(columns - 1, rows - 1),
                            cellAt(root % columns, root / columns), columns * rows});
    }
}

std::vector<int> cellsOfPiece(Job &job, const Lattice &lattice, int from, std::vector<bool> &seen) {
    std::vector<int> members{from};
    seen[from] = true;
    for (size_t i = 0; i < members.size(); ++i) {
        job.tick();
        for (unsigned rest = lattice.links(members[i]); rest; rest &= rest - 1) {
            const int next = members[i] + lattice.steps[std::countr_zero(rest)];
            if (!seen[next]) {
                seen[next] = true;
                members.push_back(next);
            }
        }
    }
    return members;
}

void Maze::findPieces() {
    std::vector<bool> seen(count);
    for (int first = 0; first < count; ++first) {
        if (!usable(first) || seen[first])
            continue;
        const std::vector<int> members = cellsOfPiece(m_job, *this, first, seen);
        m_pieces.push_back({first, *std::max_element(members.begin(), members.end()),
                            members[m_job.random.below(members.size())], int(members.size())});
    }
}

void Maze::joinTrees() {
    if (complete)
        return;
    DisjointSets trees(count);
    std::vector<int> walls; // Twice the cell, plus the direction.
    for (const bool carved : {true, false}) {
        for (int cell = 0; cell < count; ++cell) {
            m_job.tick();
            for (const int direction : {WARREN_EAST, WARREN_SOUTH}) {
                if (!linked(cell, direction))
                    continue;
                const int next = cell + steps[direction];
                if (carved && passages(cell) >> direction & 1)
                    trees.join(cell, next);
                else if (!carved && trees.find(cell) != trees.find(next))
                    walls.push_back(2 * cell + direction);
            }
        }
    }
    m_job.random.shuffle(walls);
    for (const int wall : walls) {
        m_job.tick();
        if (trees.join(wall / 2, wall / 2 + steps[wall % 2]))
            showStep(carve(wall / 2, wall % 2));
    }
}

void Maze::finish() {
    if (m_pieces.empty()) {
        warnOfNoRoom(m_job);
        return;
    }
    for (const Piece &piece : m_pieces)
        open(piece.root); // A piece of one cell has no passage that would have opened it.
    m_job.step();
    draw();

    const Piece &largest = *std::max_element(m_pieces.begin(), m_pieces.end(),
                                             [](const Piece &a, const Piece &b) { return a.size < b.size; });
    Point start = position(largest.first);
    Point goal = Point(position(largest.last)) + Point(corridor - 1, corridor - 1);
    if (m_job.boolean("entrances")) {
        const auto [entrance, exit] = openEntrances(m_job, *this, largest);
        if (!entrance || !exit)
            m_job.warn("The entrance or the exit was left shut, because it would lead nowhere.");
        start = entrance.value_or(start);
        goal = exit.value_or(goal);
    }
    placeEnds(m_job, start, goal);
}

} // namespace warren::plugins

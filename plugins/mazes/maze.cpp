#include "mazes/maze.h"

#include "common/disjoint_sets.h"
#include "common/markers.h"
#include "common/walls.h"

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

void Maze::findPieces() {
    std::vector<bool> seen(count);
    std::vector<int> members;
    for (int first = 0; first < count; ++first) {
        if (!usable(first) || seen[first])
            continue;
        seen[first] = true;
        members.assign(1, first);
        for (size_t i = 0; i < members.size(); ++i) {
            m_job.tick();
            for (unsigned rest = links(members[i]); rest; rest &= rest - 1) {
                const int next = members[i] + steps[std::countr_zero(rest)];
                if (!seen[next]) {
                    seen[next] = true;
                    members.push_back(next);
                }
            }
        }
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

/// Digs straight from a cell to the map's edge or to walkable ground outside the area, in the first
/// direction in which that makes no leak. Returns the outermost tile dug.
std::optional<Point> Maze::openBorder(int cell, std::array<int, 2> directions) {
    for (const int direction : directions) {
        const Point forward = sides[direction], across(forward.y != 0, forward.x != 0);
        Point inner = position(cell);
        if (direction == WARREN_EAST || direction == WARREN_SOUTH)
            inner = inner + forward * (corridor - 1);
        std::vector<Point> dug;
        bool through = true;
        for (int lane = corridor - 1; lane >= 0 && through; --lane) {
            Point tile = inner + across * lane;
            do {
                dug.push_back(tile);
                tile = tile + forward;
            } while (m_job.writable(tile.x, tile.y) && !wouldLeak(m_job, tile));
            through = !m_job.onMap(tile.x, tile.y) ||
                      (!m_job.writable(tile.x, tile.y) && m_job.walkable(tile.x, tile.y));
        }
        if (!through)
            continue;
        for (const Point tile : dug)
            m_job.set(tile.x, tile.y, floor);
        m_job.step();
        return dug.back();
    }
    return std::nullopt;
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
        const auto entrance = openBorder(largest.first, {WARREN_WEST, WARREN_NORTH});
        const auto exit = openBorder(largest.last, {WARREN_EAST, WARREN_SOUTH});
        if (!entrance || !exit)
            m_job.warn("The entrance or the exit was left shut, because it would lead nowhere.");
        start = entrance.value_or(start);
        goal = exit.value_or(goal);
    }
    placeEnds(m_job, start, goal);
}

} // namespace warren::plugins

#include "common/hot_loop.h"
#include "mazes/maze.h"

#include <numeric>

namespace warren::plugins {
namespace {

/// The sets of one row's cells that are joined through the rows above. Each is a ring in column order.
/// Such sets cannot cross, so two adjacent cells share one only if they are neighbours in its ring.
class RowSets {
public:
    explicit RowSets(int columns) : m_next(columns + 1) {
        std::iota(m_next.begin(), m_next.end(), 0);
        m_previous = m_next;
    }

    bool isJoinedToNext(int column) const { return m_next[column] == column + 1; }
    bool isAlone(int column) const { return m_next[column] == column; }

    void joinToNext(int column) {
        link(m_previous[column + 1], m_next[column]);
        link(column, column + 1);
    }

    void separate(int column) {
        link(m_previous[column], m_next[column]);
        link(column, column);
    }

private:
    void link(int first, int second) {
        m_next[first] = second;
        m_previous[second] = first;
    }

    std::vector<int> m_next, m_previous;
};

void carveRows(Job &job, LatticeView &maze, Random &random) {
    const auto joining = uint32_t(job.real("bias") * 65536),
               descending = uint32_t(job.real("descent") * 65536);
    RowSets sets(maze.columns);
    for (int row = 0; row < maze.rows; ++row) {
        job.progress(double(row) / maze.rows);
        const bool lastRow = row == maze.rows - 1;
        for (int column = 0, cell = maze.cellAt(0, row); column < maze.columns; ++column, ++cell) {
            const uint64_t coins = random.next();
            if (maze.linked(cell, WARREN_EAST) & !sets.isJoinedToNext(column) &
                ((uint16_t(coins) < joining) | lastRow)) {
                sets.joinToNext(column);
                maze.carve(cell, WARREN_EAST);
            }
            if (maze.linked(cell, WARREN_SOUTH) & (sets.isAlone(column) | (coins >> 48 < descending)))
                maze.carve(cell, WARREN_SOUTH);
            else
                sets.separate(column);
            if (maze.usable(cell))
                maze.showStep(cell);
        }
    }
}

void carveEller(Job &job, Maze &maze) {
    withHotCopies(job, maze, [&](LatticeView &cells, Random &random) { carveRows(job, cells, random); });
    maze.joinTrees();
}

} // namespace

Algorithm eller() {
    return mazeGenerator<carveEller>(
        "eller", "Eller", "Builds one row at a time, keeping track of which cells are already joined.",
        {realParam("bias", "Horizontal bias",
                   "The chance that two cells of a row are joined, where they may be.", "0.55"),
         realParam("descent", "Descent", "The chance that a cell opens downward, where it need not.",
                   "0.45")});
}

} // namespace warren::plugins

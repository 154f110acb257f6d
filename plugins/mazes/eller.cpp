#include "common/hot_loop.h"
#include "mazes/maze.h"

#include <numeric>
#include <span>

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

/// The columns that pass a test. Listing them first spares a branch on each coin, which no processor can
/// predict.
class Columns {
public:
    explicit Columns(int columns) : m_items(columns + 1) {}

    template <typename Test>
    std::span<const int> where(Test test) {
        int *const items = m_items.data();
        size_t count = 0;
        for (int column = 0, end = int(m_items.size()) - 1; column < end; ++column) {
            items[count] = column;
            count += test(column);
        }
        return {items, count};
    }

private:
    std::vector<int> m_items;
};

void carveRows(Job &job, LatticeView &maze, Random &random) {
    const auto joining = uint32_t(job.real("bias") * 65536),
               descending = uint32_t(job.real("descent") * 65536);
    RowSets sets(maze.columns);
    Columns columns(maze.columns);
    std::vector<uint8_t> descents(maze.columns);
    uint8_t *const descends = descents.data();
    for (int row = 0; row < maze.rows; ++row) {
        job.progress(double(row) / maze.rows);
        const int first = maze.cellAt(0, row);
        const bool lastRow = row == maze.rows - 1;
        const auto tossCoins = [&](int column) {
            const uint64_t coins = random.next();
            descends[column] = maze.linked(first + column, WARREN_SOUTH) & (coins >> 48 < descending);
            return maze.linked(first + column, WARREN_EAST) & ((uint16_t(coins) < joining) | lastRow);
        };
        for (const int column : columns.where(tossCoins)) {
            if (!sets.isJoinedToNext(column)) {
                sets.joinToNext(column);
                maze.showStep(maze.carve(first + column, WARREN_EAST));
            }
        }
        // The last cell of a set must go down.
        for (const int column : columns.where([&](int each) { return !descends[each]; })) {
            descends[column] = sets.isAlone(column) & maze.linked(first + column, WARREN_SOUTH);
            sets.separate(column);
        }
        for (const int column : columns.where([&](int each) { return descends[each]; }))
            maze.showStep(maze.carve(first + column, WARREN_SOUTH));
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

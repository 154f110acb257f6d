#pragma once

#include "solvers/distances.h"
#include "solvers/open_list.h"
#include "solvers/sweep_map.h"

namespace warren::plugins {

/// Jump point search: A* that lists only the tiles where an obstacle ends. It treats all costs as equal.
///
/// Of equal paths it follows the one that makes its sweeping moves first: diagonals with eight-way
/// moves, vertical steps with four-way ones. A sweep jumps to both sides from each tile that it passes.
class JumpSearch {
public:
    explicit JumpSearch(Job &job);

    Answer solve(const Query &query);

private:
    /// Where a jump's sweep began, and how long the way is to where the jump begins.
    struct Origin {
        int index;
        Length length;
    };

    Length search(Point start, Point goal, Length bound, uint64_t &expanded);
    void expand(Point tile, int index, bool isStart);
    template <int Direction>
    void jump(Point from, Origin origin);
    void jump(int direction, Point from, Origin origin);
    template <int First, int Second>
    void sweep(int direction, Point from, Origin origin);
    void sweep(int direction, Point from, Origin origin);
    int stepsToLook(int direction, Point from, int index) const;
    void offer(Point tile, int direction, Origin origin);
    Path pathTo(Point goal, Point start) const;

    Job &m_job;
    Grid m_grid;
    JumpMap m_jumps;
    std::optional<SweepMap> m_sweeps;
    Distances m_distances;
    TileArray<int> m_parents;
    OpenList m_open;
    Point m_goal;
};

} // namespace warren::plugins

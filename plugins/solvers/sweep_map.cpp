#include "solvers/sweep_map.h"

namespace warren::plugins {
namespace {

template <int Direction>
unsigned findsJumpPoint(const Grid &grid, const JumpMap &jumps, Point from) {
    return unsigned(grid.isOpen(from + around[Direction] * jumps.stepsToStop<Direction>(from))) << Direction;
}

} // namespace

SweepMap::SweepMap(Job &job, const Grid &grid, const JumpMap &jumps) : m_steps(job) {
    // Low bits: the straight directions in which a jump finds something. High bits: the diagonal moves.
    TileArray<uint8_t> views(job);
    forEachTile(job, [&](int x, int y) {
        if (const Point tile(x, y); grid.isOpen(tile))
            views[tile] = findsJumpPoint<0>(grid, jumps, tile) | findsJumpPoint<1>(grid, jumps, tile) |
                          findsJumpPoint<2>(grid, jumps, tile) | findsJumpPoint<3>(grid, jumps, tile) |
                          (grid.movesFrom(grid.indexOf(tile)) & 0xF0);
    });
    for (int side = 0; side < 4; ++side) {
        const int step = grid.step(4 + side);
        const unsigned flanks = 1U << side | 1U << (side + 1) % 4;
        for (int row = 0; row < job->height; ++row) {
            job.tick();
            const int first = grid.indexOf({0, step > 0 ? job->height - 1 - row : row}),
                      end = first + job->width;
            for (int index = first; index < end; ++index) {
                const int further = views[index + step] & flanks ? 0 : m_steps[index + step][side];
                m_steps[index][side] = views[index] >> (4 + side) & 1 ? std::min(further + 1, 255) : 0;
            }
        }
    }
}

} // namespace warren::plugins

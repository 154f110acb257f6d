#pragma once

#include "solvers/jump_map.h"

#include <span>

namespace warren::plugins {

/// The jump points of a map, which are the tiles where an obstacle ends, and the jumps between them. Points
/// are numbered as they are found, so that a search keeps its data close together.
///
/// Of equal paths, a jump follows the one that makes its sweeping moves first: diagonals with eight-way
/// moves, vertical steps with four-way ones. A sweep looks to both sides from each tile that it passes.
class JumpGraph {
public:
    struct Jump {
        uint32_t point : 30;
        uint32_t arrival : 2; ///< The direction of its last step.
        uint32_t length;
        int16_t x, y;
    };

    /// For a batch of queries it remembers jumps, and finds as many beforehand as a pass over the map costs.
    JumpGraph(Job &job, const Grid &grid);

    size_t size() const { return m_points.size(); }
    /// Any tile can be a point.
    uint32_t pointAt(Point tile);
    Point tileOf(uint32_t point) const { return {m_points[point].x, m_points[point].y}; }

    // A span lasts until the next call of either.
    std::span<const Jump> jumpsFromStart(Point tile);
    std::span<const Jump> jumpsOnward(uint32_t point, int arrival);

private:
    static constexpr size_t mostRemembered = 1 << 24;

    struct JumpPoint {
        int16_t x, y;
        /// For each arrival, where its jumps lie in m_jumps. Unknown while `first` is 0.
        std::array<uint16_t, 4> count{};
        std::array<uint32_t, 4> first{};
    };

    void findBeforehand(Job &job);
    bool obstacleEnds(int index, int forward, int side) const;
    template <int Direction>
    void jump(Point from, uint32_t length);
    void jump(int direction, Point from);
    template <int First, int Second>
    void sweep(int direction, Point from);
    void turn(Point from, int side, int diagonal);

    const Grid &m_grid;
    JumpMap m_stops;
    bool m_remembers;
    TileArray<uint32_t> m_numbers; // A tile's point, or 0.
    std::vector<JumpPoint> m_points{1};
    std::vector<Jump> m_jumps{1};
    size_t m_remembered = 1; // The rest of m_jumps is scratch.
    uint64_t m_looks = 0;
};

} // namespace warren::plugins

#pragma once

#include "common/thickness.h"
#include "common/tunnels.h"

#include <queue>

namespace warren::plugins {

/// Finds the course of a tunnel through thick walls. It moves a square as wide as the tunnel by Dijkstra's
/// algorithm, and pays for length, for bends and above all for each thin wall that it would leave.
class TunnelPlanner {
public:
    using IsTarget = std::function<bool(Point)>;

    /// The style must outlive the planner.
    TunnelPlanner(Job &job, const TunnelStyle &style) : m_job(job), m_style(style), m_arrivals(job) {}

    /// The tiles to dig from some floor to a walkable tile that `isTarget`, or none if there is no way. The
    /// tunnel is narrower than the style's where that is the only way, or spares a wall that must stay.
    std::vector<Point> plan(std::span<const Run> from, const IsTarget &isTarget);

private:
    /// A square that has just moved by one tile. The order makes the search the same on every machine.
    struct Move {
        int cost, y, x, direction;
        int previous; ///< The direction of the move before, or `atMouth`.
        auto operator<=>(const Move &) const = default;
    };
    static constexpr int atMouth = 4;

    void search(std::span<const Run> from, int handicap);
    void leave(Point floor, int direction, int cost);
    void advance(const Move &move);
    bool mayDig(Rect tiles) const;
    std::optional<int> arrivalCost(Rect front, int direction) const;
    int wallCost(Point first, Point outward) const;
    int mouthCost(Rect mouth, Point outward) const;
    int stripCost(Rect strip, int direction) const;
    bool facesFixedFloor(Rect square, int direction) const;
    int bendCost(Rect square, int before, int after) const;
    void takeCourse(Point corner, int direction);

    Job &m_job;
    const TunnelStyle &m_style;
    /// For a square's top-left tile and each direction: Move::previous plus 1, once the search has been
    /// there.
    TileArray<std::array<uint8_t, 4>> m_arrivals;
    std::priority_queue<Move, std::vector<Move>, std::greater<>> m_moves;
    IsTarget m_isTarget;
    int m_width = 1;
    int m_bestCost = 0;
    std::vector<Point> m_best;
};

} // namespace warren::plugins

#include "common/tunnel_planner.h"

#include "common/walls.h"

#include <climits>

namespace warren::plugins {
namespace {

/// What a course pays. Each fault is worth a longer detour than the one above it.
namespace toll {
constexpr int besideBorder = 1; // Of the selection or of a pin.
constexpr int step = 2;
constexpr int besideMapEdge = 4;
constexpr int bend = 8;
constexpr int narrowMouth = 16;
constexpr int earlyBend = 24; // A corridor that enters the selection should go straight on.
constexpr int besideFloor = 30;
constexpr int sliver = 40;
constexpr int narrowing = 200;
constexpr int lastingSliver = 400;
} // namespace toll

} // namespace

std::vector<Point> TunnelPlanner::plan(std::span<const Run> from, const IsTarget &isTarget) {
    m_isTarget = isTarget;
    m_best.clear();
    m_bestCost = INT_MAX;
    for (m_width = m_style.width; m_width > 0; --m_width) {
        const int lost = m_style.width - m_width;
        const int handicap = lost == 0 ? 0 : toll::narrowing + lost * toll::narrowMouth;
        if (handicap < m_bestCost)
            search(from, handicap);
    }
    return m_best;
}

void TunnelPlanner::search(std::span<const Run> from, int handicap) {
    for (const Run &run : from) {
        for (Point tile(run.left, run.y); tile.x < run.right; ++tile.x) {
            m_job.tick();
            for (int direction = 0; direction < 4; ++direction)
                leave(tile, direction, handicap);
        }
    }
    std::vector<Point> reached;
    while (!m_moves.empty() && m_moves.top().cost < m_bestCost) {
        m_job.tick();
        const Move move = m_moves.top();
        m_moves.pop();
        uint8_t &arrival = m_arrivals[Point(move.x, move.y)][move.direction];
        if (arrival)
            continue;
        arrival = move.previous + 1;
        reached.emplace_back(move.x, move.y);
        advance(move);
    }
    m_moves = {};
    for (const Point corner : reached)
        m_arrivals[corner] = {};
}

/// Tries each mouth that holds a floor tile. A tunnel goes straight until its square is clear of the mouth.
void TunnelPlanner::leave(Point floor, int direction, int cost) {
    const Point forward = sides[direction], across = sides[1 - direction % 2];
    if (!mayDig(Rect{floor.x, floor.y, 1, 1}.moved(forward)))
        return;
    for (int shift = 0; shift < m_width; ++shift) {
        const Point first = floor - across * shift;
        const Rect mouth{first.x, first.y, across.x ? m_width : 1, across.y ? m_width : 1};
        int total = cost + mouthCost(mouth, forward * -1), length = 0;
        while (length < m_width && mayDig(mouth.moved(forward * (length + 1))))
            total += stripCost(mouth.moved(forward * ++length), direction);
        if (length == m_width) {
            const Point corner = first + forward * (direction < 2 ? 1 : m_width);
            m_moves.push({total, corner.y, corner.x, direction, atMouth});
            continue;
        }
        const auto arrival = arrivalCost(mouth.moved(forward * (length + 1)), direction);
        if (length > 0 && arrival && total + *arrival < m_bestCost) {
            m_bestCost = total + *arrival;
            m_best.clear();
            for (int i = 1; i <= length; ++i)
                mouth.moved(forward * i).forEach([&](Point tile) { m_best.push_back(tile); });
        }
    }
}

void TunnelPlanner::advance(const Move &move) {
    const Rect square{move.x, move.y, m_width, m_width};
    for (int direction = 0; direction < 4; ++direction) {
        if (direction == (move.direction ^ 2))
            continue;
        const Rect next = square.moved(sides[direction]), front = edgeOf(next, direction);
        const bool goesOn = mayDig(front);
        if (goesOn && m_arrivals[Point(next.x, next.y)][direction])
            continue;
        const int cost =
            move.cost + (direction == move.direction ? 0 : bendCost(square, move.direction, direction));
        if (goesOn) {
            m_moves.push({cost + stripCost(front, direction), next.y, next.x, direction, move.direction});
        } else if (const auto arrival = arrivalCost(front, direction);
                   arrival && cost + *arrival < m_bestCost) {
            m_bestCost = cost + *arrival;
            takeCourse({move.x, move.y}, move.direction);
        }
    }
}

bool TunnelPlanner::mayDig(Rect tiles) const {
    return tiles.all([&](Point tile) {
        return m_job.canOpen(tile.x, tile.y) && !m_job.walkable(tile.x, tile.y) && !besideLock(m_job, tile) &&
               (!m_style.confinedTo || m_style.confinedTo(tile));
    });
}

/// Of ending a tunnel before these tiles, if any of them is a target.
std::optional<int> TunnelPlanner::arrivalCost(Rect front, int direction) const {
    if (front.all([&](Point tile) { return isSolid(m_job, tile) || !m_isTarget(tile); }))
        return std::nullopt;
    return mouthCost(front, sides[direction]);
}

/// Of the wall that begins at a tile beside the tunnel.
int TunnelPlanner::wallCost(Point first, Point outward) const {
    bool removable = true;
    for (int depth = 0; depth < m_style.wallThickness; ++depth) {
        const Point tile = first + outward * depth;
        if (!m_job.onMap(tile.x, tile.y))
            return toll::besideMapEdge;
        if (!isSolid(m_job, tile))
            return depth == 0 ? toll::besideFloor : removable ? toll::sliver : toll::lastingSliver;
        removable = removable && m_job.canOpen(tile.x, tile.y);
    }
    return removable ? 0 : toll::besideBorder;
}

/// Of the tiles just beyond an end of the tunnel, which are all floor at best.
int TunnelPlanner::mouthCost(Rect mouth, Point outward) const {
    int cost = 0;
    mouth.forEach([&](Point tile) {
        if (isSolid(m_job, tile))
            cost += toll::narrowMouth + wallCost(tile, outward);
    });
    // Floor that is just beside a solid end of the mouth would touch the tunnel only diagonally.
    for (const int side : {outward.x ? WARREN_SOUTH : WARREN_EAST, outward.x ? WARREN_NORTH : WARREN_WEST}) {
        const Rect edge = edgeOf(mouth, side);
        if (const Point end(edge.x, edge.y); isSolid(m_job, end) && !isSolid(m_job, end + sides[side]))
            cost += toll::lastingSliver;
    }
    return cost;
}

/// Of one line of tiles across the tunnel, with the walls on both sides.
int TunnelPlanner::stripCost(Rect strip, int direction) const {
    const Point across = sides[1 - direction % 2], first(strip.x, strip.y);
    return toll::step + wallCost(first - across, across * -1) + wallCost(first + across * m_width, across);
}

/// Whether floor that is not writable lies less than a wall's thickness from a side of a square.
bool TunnelPlanner::facesFixedFloor(Rect square, int direction) const {
    const auto harmless = [&](Point tile) { return m_job.writable(tile.x, tile.y) || isSolid(m_job, tile); };
    for (int depth = 1; depth <= m_style.wallThickness; ++depth) {
        if (!edgeOf(square, direction).moved(sides[direction] * depth).all(harmless))
            return true;
    }
    return false;
}

/// Of a bend, with the wall that the tunnel was heading for and the outer corner.
int TunnelPlanner::bendCost(Rect square, int before, int after) const {
    int cost = toll::bend;
    if (facesFixedFloor(square, before ^ 2) || facesFixedFloor(square, after))
        cost += toll::earlyBend;
    const Rect ahead = edgeOf(square, before).moved(sides[before]);
    ahead.forEach([&](Point tile) { cost += wallCost(tile, sides[before]); });
    const Rect outer = edgeOf(ahead, after ^ 2);
    for (int depth = 1; depth <= m_style.wallThickness; ++depth) {
        if (wallCost(Point(outer.x, outer.y) - sides[after] * depth, sides[before]) >= toll::besideFloor)
            return cost + toll::sliver;
    }
    return cost;
}

/// Makes the way that led to a square the best one.
void TunnelPlanner::takeCourse(Point corner, int direction) {
    m_best.clear();
    const auto take = [&](Point tile) { m_best.push_back(tile); };
    for (int previous = 0; (previous = m_arrivals[corner][direction] - 1) != atMouth; direction = previous) {
        edgeOf({corner.x, corner.y, m_width, m_width}, direction).forEach(take);
        corner = corner - sides[direction];
    }
    Rect{corner.x, corner.y, m_width, m_width}.forEach(take);
    std::reverse(m_best.begin(), m_best.end());
}

} // namespace warren::plugins

#include "analysis/leg_costs.h"

#include <deque>
#include <numbers>
#include <set>

namespace warren {
namespace {

/// Dijkstra's algorithm. A map has few different costs of a step, and the tiles that are reached by steps of
/// one cost come in order of themselves. So a plain queue for each cost does the work of a heap.
class CheapestFirst {
public:
    CheapestFirst(const Map &map, const BitGrid &open, Movement movement)
        : m_map(map), m_open(open), m_movement(movement), m_unsettled(open), m_unoffered{open, open} {
        const TileTable<bool> present = map.tiles.tilesPresent();
        for (int kind = 0; kind < map.palette.size(); ++kind) {
            const int cost = movement.weighsTiles ? map.palette[kind].cost : 1;
            if (present[kind] && map.palette[kind].walkable && !m_costs.contains(cost))
                m_costs << cost;
            m_costIndex[kind] = int(m_costs.indexOf(cost));
        }
        m_queues.resize(2 * m_costs.size());
    }

    /// Like `spread`, with costs for distances.
    template <typename Visit>
    void spread(BitGrid::Index from, const Progress &progress, Visit visit) {
        size_t count = 0;
        for (std::optional<Way> way = Way{from}; way; way = takeCheapest()) {
            if (!m_unsettled.take(way->tile))
                continue;
            if (!visit(way->tile, way->cost))
                return;
            if (++count % 65536 == 0)
                progress.throwIfCancelled();
            const auto sides = m_open.neighbours(way->tile);
            for (int i = 0; i < 4; ++i) {
                offer(*way, sides[i], false);
                const BitGrid::Index nextSide = sides[(i + 1) % 4];
                if (m_movement.moves == 8 && m_open.test(sides[i]) && m_open.test(nextSide))
                    offer(*way, sides[i] + nextSide - way->tile, true);
            }
        }
    }

private:
    struct Way {
        BitGrid::Index tile;
        /// Summed apart, so that ways of equal cost are exactly equal.
        std::int64_t straight = 0, diagonal = 0;
        double cost = 0;
    };

    /// A step's cost depends only on the tile entered, so the first offer of each sort is the best.
    void offer(Way way, BitGrid::Index tile, bool diagonal) {
        if (!m_unsettled.test(tile) || !m_unoffered[diagonal].take(tile))
            return;
        const int costIndex = m_costs.size() > 1 ? m_costIndex[m_map.tiles.at(m_open.point(tile))] : 0;
        way.tile = tile;
        (diagonal ? way.diagonal : way.straight) += m_costs[costIndex];
        way.cost = double(way.straight) + double(way.diagonal) * std::numbers::sqrt2;
        m_queues[2 * costIndex + diagonal].push_back(way);
    }

    std::optional<Way> takeCheapest() {
        std::deque<Way> *cheapest = nullptr;
        for (std::deque<Way> &queue : m_queues)
            if (!queue.empty() && (!cheapest || queue.front().cost < cheapest->front().cost))
                cheapest = &queue;
        if (!cheapest)
            return std::nullopt;
        const Way way = cheapest->front();
        cheapest->pop_front();
        return way;
    }

    const Map &m_map;
    const BitGrid &m_open;
    Movement m_movement;
    BitGrid m_unsettled;
    /// By a straight step, and by a diagonal one.
    std::array<BitGrid, 2> m_unoffered;
    List<int> m_costs;
    TileTable<int> m_costIndex{};
    std::vector<std::deque<Way>> m_queues;
};

} // namespace

CostOracle cheapestCosts(const Map &map, Movement movement, const Progress &progress) {
    return [&map, movement, progress](Point from, const KindSet &held, const List<List<Point>> &targets) {
        BitGrid open(map.tiles, passableKinds(map, held));
        List<Point> points;
        List<int> listOf;
        for (int i = 0; i < targets.size(); ++i) {
            points += targets[i];
            listOf += List<int>(targets[i].size(), i);
        }
        const IndexLookup lookup(open, points);
        LegCosts costs(targets.size());
        // A key that lies further away than the goal cannot shorten the way to it.
        const auto visit = [&](BitGrid::Index index, auto cost) {
            lookup.forEach(index, [&](int i) { costs[listOf[i]] = costs[listOf[i]].value_or(double(cost)); });
            return !costs.at(0);
        };
        if (movement.moves == 4 && !movement.weighsTiles)
            spread(open, open.index(from), progress, visit);
        else
            CheapestFirst(map, open, movement).spread(open.index(from), progress, visit);
        return costs;
    };
}

bool costsDiffer(const Map &map) {
    const TileTable<bool> present = map.tiles.tilesPresent();
    std::set<int> costs;
    for (int i = 0; i < map.palette.size(); ++i)
        if (present[i] && map.palette[i].walkable)
            costs.insert(map.palette[i].cost);
    return costs.size() > 1;
}

} // namespace warren

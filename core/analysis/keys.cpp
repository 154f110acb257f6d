#include "analysis/keys.h"

#include "analysis/leg_costs.h"

#include <queue>
#include <unordered_map>
#include <unordered_set>

namespace warren {
namespace {

struct PlanNode {
    Leg leg;
    int parent = -1;
    double cost = 0;
    /// After the leg.
    KindSet open = {};
    bool atGoal = false;
};

List<Leg> legsTo(const std::vector<PlanNode> &nodes, int node) {
    List<Leg> legs;
    for (; nodes[node].parent >= 0; node = nodes[node].parent)
        legs.insert(0, nodes[node].leg);
    return legs;
}

/// In searches of the map. A key costs a search about as much as 256 tiles do.
int planningBudget(const Map &map, std::ptrdiff_t keys) {
    const std::int64_t work = std::int64_t(map.width()) * map.height() + 256 * keys;
    return int(std::clamp<std::int64_t>((std::int64_t(1) << 27) / work, 32, 4096));
}

/// The nearest of the targets that can be reached.
std::vector<int> choicesAmong(const LegCosts &costs) {
    constexpr size_t most = 64;
    std::vector<int> choices;
    for (int i = 0; i < costs.size(); ++i)
        if (costs[i])
            choices.push_back(i);
    if (choices.size() > most) {
        std::ranges::stable_sort(choices, {}, [&](int i) { return *costs[i]; });
        choices.resize(most);
    }
    return choices;
}

} // namespace

TileTable<bool> passableKinds(const Map &map, const KindSet &open) {
    TileTable<bool> passable = map.palette.walkable();
    const TileTable<bool> locked = map.lockedKinds();
    for (int i = 0; i < map.palette.size(); ++i)
        passable[i] = passable[i] && (!locked[i] || open[i]);
    return passable;
}

List<Key> usefulKeys(const Map &map) {
    List<Key> keys;
    const TileTable<bool> locked = map.lockedKinds();
    for (const Marker &marker : map.markers)
        if (const auto kind = marker.isKey() ? map.palette.find(marker.opens()) : std::nullopt;
            kind && locked[*kind])
            keys << Key{marker.position, *kind};
    return keys;
}

KeyOrder collectKeys(const Map &map, const KindSet &given, const Progress &progress) {
    KeyOrder order{{}, given};
    const List<Key> keys = usefulKeys(map);
    const std::optional<Point> start = map.start();
    const auto wanted = [&](const Key &key) { return !order.open[key.opens]; };
    for (KindSet before = ~given; start && before != order.open && std::ranges::any_of(keys, wanted);) {
        before = order.open;
        BitGrid open(map.tiles, passableKinds(map, order.open));
        std::vector<BitGrid::Index> places;
        for (const Key &key : keys)
            places.push_back(open.index(key.position));
        const IndexLookup lookup(places);
        spread(open, open.index(*start), progress, [&](BitGrid::Index index, std::int64_t) {
            lookup.forEach(index, [&](int i) {
                if (wanted(keys[i]))
                    order.keys << keys[i];
                order.open.set(keys[i].opens);
            });
            return true;
        });
    }
    return order;
}

std::optional<List<Leg>> planLegs(const Map &map, Point start, const List<Point> &goals,
                                  const CostOracle &oracle) {
    const List<Key> keys = usefulKeys(map);
    std::vector<PlanNode> nodes{{{start, {start}}}};
    using Entry = std::pair<double, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    queue.emplace(0, 0);
    std::unordered_map<KindSet, std::unordered_set<int>> settled;

    for (int budget = planningBudget(map, keys.size()); !queue.empty();) {
        const int index = queue.top().second;
        queue.pop();
        const PlanNode node = nodes[index];
        if (node.atGoal)
            return legsTo(nodes, index);
        const Point at = node.leg.targets.first();
        if (!settled[node.open].insert(at.y() * map.width() + at.x()).second)
            continue;
        // Keys are never used up and every step can be retraced, so any one choice still leads to all that
        // can be reached. Out of budget, only this node's choices are kept.
        if (--budget < 0)
            queue = {};

        List<List<Point>> targets{goals};
        List<Tile> opened{tile::Nothing};
        for (const Key &key : keys) {
            if (!node.open[key.opens]) {
                targets << List<Point>{key.position};
                opened << key.opens;
            }
        }
        const LegCosts costs = oracle(at, node.open, targets);
        for (const int i : choicesAmong(costs)) {
            queue.emplace(node.cost + *costs[i], int(nodes.size()));
            nodes.push_back({{at, targets[i], node.open, *costs[i]},
                             index,
                             node.cost + *costs[i],
                             KindSet(node.open).set(opened[i]),
                             i == 0});
        }
    }
    return std::nullopt;
}

std::optional<List<Leg>> shortestLegs(const Map &map, const Progress &progress) {
    if (!map.start() || map.goals().isEmpty())
        return std::nullopt;
    return planLegs(map, *map.start(), map.goals(), cheapestCosts(map, {}, progress));
}

} // namespace warren

#include "art/terrain_rules.h"

#include "model/input_limits.h"

#include <numeric>

// A rule asks only that each corner and edge be at least as high as its tile's. The tile that fits exactly is
// the highest of those that pass, so it wins when higher tiles come first, and where it is missing the
// nearest does.

namespace warren {
namespace {

using Ranks = std::array<int, 8>;

constexpr std::array<Point, 8> clockwiseSteps{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

/// The other cells that touch an edge or a corner of a cell.
std::vector<Point> cellsTouching(TerrainSet::Type type, size_t place) {
    const Point step = clockwiseSteps[place];
    if (type == TerrainSet::Type::DualGrid)
        return {{std::min(step.x(), 0), std::min(step.y(), 0)}};
    if (place % 2 == 0)
        return {step};
    return {step, {step.x(), 0}, {0, step.y()}};
}

List<Text> kindsFrom(const TerrainSet &set, int rank, bool withJoins) {
    List<Text> kinds;
    for (const TerrainSet::Terrain &terrain : set.terrains.mid(rank))
        kinds += withJoins ? terrain.kinds + terrain.joins : terrain.kinds;
    return kinds;
}

/// The least terrain that a cell needs for this tile.
int ownRank(const TerrainSet &set, const Ranks &ranks) {
    return std::max(std::ranges::max(ranks), int(set.terrains.first().kinds.isEmpty()));
}

List<RuleCondition> conditionsOf(const TerrainSet &set, const Ranks &ranks) {
    List<RuleCondition> conditions;
    if (set.type != TerrainSet::Type::DualGrid)
        conditions << RuleCondition{{}, kindsFrom(set, ownRank(set, ranks), false)};
    std::map<std::pair<int, int>, int> least;
    for (size_t place = 0; place < ranks.size(); ++place)
        for (const Point at : cellsTouching(set.type, place))
            least[{at.y(), at.x()}] = std::max(least[{at.y(), at.x()}], ranks[place]);
    for (const auto &[at, rank] : least)
        if (rank > 0)
            conditions << RuleCondition{{at.second, at.first}, kindsFrom(set, rank, true)};
    return conditions;
}

/// Every way in which a layout can set the corners and edges. Empty where those are too many to list.
std::vector<Ranks> possibleRanks(const TerrainSet &set) {
    const int count = int(set.terrains.size());
    if (count > (set.type == TerrainSet::Type::Mixed ? 2 : 4))
        return {};
    std::vector<Ranks> all{{}};
    for (size_t place = 0; place < 8; ++place) {
        for (size_t i = 0, known = all.size(); i < known && set.uses(place); ++i) {
            for (Ranks ranks = all[i]; ++ranks[place] < count;)
                all.push_back(ranks);
        }
    }
    std::erase_if(all, [&](const Ranks &ranks) {
        bool hasLoneCorner = false;
        for (size_t corner = 1; corner < 8 && set.type == TerrainSet::Type::Mixed; corner += 2)
            hasLoneCorner |= ranks[corner] > std::min(ranks[corner - 1], ranks[(corner + 1) % 8]);
        return hasLoneCorner;
    });
    return all;
}

Text nameOf(const TerrainSet &set, const Ranks &ranks) {
    Text name = set.terrains[ownRank(set, ranks)].kinds.value(0) + ' ';
    for (size_t place = 0; place < ranks.size(); ++place)
        if (set.uses(place))
            name += std::to_string(ranks[place]);
    return name;
}

} // namespace

List<ArtRule> terrainRules(const TerrainSet &set, Size cellSize) {
    const bool isDual = set.type == TerrainSet::Type::DualGrid;
    const auto isHigher = [&](const Ranks &a, const Ranks &b) {
        return std::tuple(ownRank(set, a), std::reduce(a.begin(), a.end()), a) >
               std::tuple(ownRank(set, b), std::reduce(b.begin(), b.end()), b);
    };
    std::map<Ranks, List<RuleResult>, decltype(isHigher)> shapes(isHigher);
    for (const Ranks &ranks : possibleRanks(set))
        shapes[ranks];
    for (TerrainSet::Tile tile : set.tiles) {
        for (size_t place = 0; place < tile.terrains.size(); ++place)
            tile.terrains[place] *= set.uses(place);
        if (List<RuleResult> &results = shapes[tile.terrains]; results.size() < limits::ruleResults)
            results << RuleResult{{{tile.tile}}, tile.weight};
    }

    List<ArtRule> rules;
    for (auto shape = shapes.begin(); shape != shapes.end() && rules.size() + 2 <= limits::rules; ++shape) {
        const auto &[ranks, results] = *shape;
        ArtRule rule{.name = nameOf(set, ranks),
                     .conditions = conditionsOf(set, ranks),
                     .results = results,
                     .stops = !results.isEmpty(),
                     .isFault = results.isEmpty()};
        if (isDual)
            rule.shift = {-cellSize.width() / 2, -cellSize.height() / 2};
        if (!rule.isFault || !rule.conditions.isEmpty())
            rules << rule;
        // A cell that none of its terrain's tiles fits would be drawn as a lower terrain, and so vanish.
        const int rank = ownRank(set, ranks);
        const auto next = std::next(shape);
        if (!isDual && rank > 0 && next != shapes.end() && ownRank(set, next->first) < rank)
            rules << ArtRule{.name = "thin " + set.terrains[rank].kinds.value(0),
                             .conditions = {{{}, set.terrains[rank].kinds}},
                             .stops = false,
                             .isFault = true};
    }
    return rules;
}

} // namespace warren

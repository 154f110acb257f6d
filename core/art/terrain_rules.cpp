#include "art/terrain_rules.h"

#include "model/input_limits.h"

#include <numeric>
#include <set>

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

/// No layout gives a corner that is higher than an edge beside it.
bool hasLoneCorner(const TerrainSet &set, const Ranks &ranks) {
    bool has = false;
    for (size_t corner = 1; corner < 8 && set.type == TerrainSet::Type::Mixed; corner += 2)
        has |= ranks[corner] > std::min(ranks[corner - 1], ranks[(corner + 1) % 8]);
    return has;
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
    std::erase_if(all, [&](const Ranks &ranks) { return hasLoneCorner(set, ranks); });
    return all;
}

/// Each condition also for the rows under its tile.
List<RuleCondition> extendedDown(const List<RuleCondition> &conditions, int rows) {
    List<RuleCondition> extended;
    for (RuleCondition condition : conditions)
        for (int row = 0; row <= rows; ++row, condition.at += Point(0, 1))
            if (!extended.contains(condition))
                extended << condition;
    return extended;
}

/// A dual grid has one more column and row of tiles than the map has. The last cells draw those too.
List<ArtRule> dualRimRules(const TerrainSet &set, const Ranks &ranks, const List<RuleResult> &results,
                           Size cellSize) {
    const auto exactly = [&](Point at, int rank) {
        return rank == 0 ? RuleCondition{at, kindsFrom(set, 1, true), true}
                         : RuleCondition{at, set.terrains[rank].kinds + set.terrains[rank].joins};
    };
    const int topRight = ranks[1], bottomRight = ranks[3], bottomLeft = ranks[5], topLeft = ranks[7];
    const bool fitsRight = topLeft == topRight && bottomLeft == bottomRight,
               fitsBottom = topLeft == bottomLeft && topRight == bottomRight;
    List<ArtRule> rules;
    for (const Point step : {Point(1, 0), Point(0, 1), Point(1, 1)}) {
        if (results.isEmpty() || (step.x() && !fitsRight) || (step.y() && !fitsBottom))
            continue;
        ArtRule rule{.name = "rim",
                     .conditions = {exactly({}, bottomRight), exactly(step - Point(1, 1), topLeft)},
                     .results = results,
                     .stops = false,
                     .shift = {step.x() * cellSize.width() - cellSize.width() / 2,
                               step.y() * cellSize.height() - cellSize.height() / 2}};
        for (const Point beyond : {Point(step.x(), 0), Point(0, step.y())})
            if (beyond != Point())
                rule.conditions << RuleCondition{.at = beyond, .isOutside = true};
        rules << rule;
    }
    return rules;
}

/// An area that is no higher than its foot has no room for the terrain.
List<ArtRule> lowAreaRules(const TerrainSet &set) {
    const List<Text> kinds = kindsFrom(set, 1, false), joined = kindsFrom(set, 1, true);
    List<ArtRule> rules;
    for (int height = 1; height <= set.footRows; ++height)
        rules << ArtRule{.name = "low " + kinds.value(0),
                         .conditions =
                             extendedDown({{{}, kinds}}, height - 1) +
                             List<RuleCondition>{{{0, -1}, joined, true}, {{0, height}, joined, true}},
                         .stops = false,
                         .isFault = true};
    return rules;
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
    if (kindsFrom(set, 0, false).isEmpty())
        return {};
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

    List<ArtRule> rules = lowAreaRules(set);
    for (auto shape = shapes.begin(); isDual && shape != shapes.end() && rules.size() < limits::rules / 2;
         ++shape)
        rules += dualRimRules(set, shape->first, shape->second, cellSize);
    for (auto shape = shapes.begin(); shape != shapes.end() && rules.size() + 2 <= limits::rules; ++shape) {
        const auto &[ranks, results] = *shape;
        ArtRule rule{.name = nameOf(set, ranks),
                     .conditions = extendedDown(conditionsOf(set, ranks), set.footRows),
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
                             .conditions = extendedDown({{{}, set.terrains[rank].kinds}}, set.footRows),
                             .stops = false,
                             .isFault = true};
    }
    return rules;
}

List<int> rankedColors(const TerrainSet &colored) {
    // For each colour, how many tiles a layout could ask for if it were the lowest, and then how many it
    // shares.
    std::map<int, std::pair<int, int>> merits;
    for (const TerrainSet::Tile &tile : colored.tiles) {
        std::set<int> shown;
        for (size_t place = 0; place < tile.terrains.size(); ++place)
            if (colored.uses(place))
                shown.insert(tile.terrains[place]);
        for (const int color : shown) {
            Ranks ranks{};
            std::ranges::transform(tile.terrains, ranks.begin(), [&](int other) { return other != color; });
            merits[color].first += shown.size() > 1 && !hasLoneCorner(colored, ranks);
            merits[color].second += shown.size() > 1;
        }
    }
    List<int> colors;
    for (const auto &[color, merit] : merits)
        colors << color;
    std::ranges::stable_sort(colors, std::greater(),
                             [&](int color) { return std::pair(color == 0, merits[color]); });
    return colors;
}

TerrainSet withKindsAssigned(const TerrainSet &colored, const List<Text> &kinds) {
    List<int> colors = rankedColors(colored);
    // The lowest needs no kind, since it then stands for all the rest.
    colors.removeIf(
        [&, lowest = colors.value(0)](int color) { return color != lowest && kinds.value(color).isEmpty(); });
    TerrainSet set{colored.type};
    for (const int color : std::as_const(colors))
        set.terrains << TerrainSet::Terrain{kinds.value(color).isEmpty() ? List<Text>()
                                                                         : List<Text>{kinds[color]}};
    for (TerrainSet::Tile tile : colored.tiles) {
        for (size_t place = 0; place < tile.terrains.size(); ++place)
            tile.terrains[place] = set.uses(place) ? int(colors.indexOf(tile.terrains[place])) : 0;
        // The rest is not drawn, so a tile that shows only that is no island of the next terrain.
        const bool showsOnlyRest = std::ranges::max(tile.terrains) == 0 && colors.first() != 0 &&
                                   set.terrains.first().kinds.isEmpty();
        if (std::ranges::min(tile.terrains) >= 0 && !showsOnlyRest)
            set.tiles << tile;
    }
    return set;
}

} // namespace warren

#include "analysis/play/goal_distances.h"

#include "analysis/bit_grid.h"

namespace warren {

GoalDistances::GoalDistances(const Mechanics &mechanics, const Progress &progress) {
    constexpr std::int64_t mostTiles = 1 << 23;
    constexpr int far = 1 << 30;
    std::int64_t tiles = 0;
    for (const Level &level : mechanics.world().levels)
        tiles += std::int64_t(level.map.width()) * level.map.height();
    if (tiles > mostTiles)
        return;
    std::vector<BitGrid> unseen;
    for (int level = 0; level < mechanics.world().levels.size(); ++level) {
        const Map &ground = mechanics.stage(level).ground;
        unseen.emplace_back(ground.tiles, ground.palette.walkable());
        m_levels.push_back(
            {ground.width(), std::vector(size_t(ground.width()) * size_t(ground.height()), far)});
    }
    std::vector<std::unordered_map<Point, std::vector<Place>>> stairsTo(m_levels.size());
    for (const Mechanics::Stairs &stairs : mechanics.stairs())
        stairsTo[size_t(stairs.to.level)][stairs.to.tile].push_back(stairs.from);

    std::vector<Place> ring, next;
    int steps = 0;
    const auto enter = [&](Place place) {
        if (BitGrid &open = unseen[size_t(place.level)]; open.take(open.index(place.tile))) {
            m_levels[size_t(place.level)][place.tile] = steps;
            next.push_back(place);
        }
    };
    for (int level = 0; level < mechanics.world().levels.size(); ++level)
        for (const Point goal : mechanics.stage(level).goals)
            enter({level, goal});
    while (!next.empty()) {
        progress.throwIfCancelled();
        ++steps;
        ring.swap(next);
        next.clear();
        for (const Place place : ring) {
            for (const Side side : allSides)
                enter({place.level, place.tile + stepTo(side)});
            const auto &arrivals = stairsTo[size_t(place.level)];
            if (const auto found = arrivals.find(place.tile); found != arrivals.end())
                std::ranges::for_each(found->second, enter);
        }
    }
}

} // namespace warren

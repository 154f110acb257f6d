#include "analysis/check.h"

#include "analysis/areas.h"
#include "analysis/local_figures.h"
#include "art/art_faults.h"

#include <cmath>

namespace warren {
namespace {

using Type = Problem::Type;

/// Clears the tiles that touch one another, diagonally too, and counts them.
std::int64_t takePatch(BitGrid &tiles, BitGrid::Index first) {
    std::int64_t count = 0;
    std::vector<BitGrid::Index> stack;
    if (tiles.take(first))
        stack.push_back(first);
    for (; !stack.empty(); ++count) {
        const BitGrid::Index at = stack.back();
        stack.pop_back();
        for (const BitGrid::Index row : {at - tiles.stride(), at, at + tiles.stride()})
            for (const BitGrid::Index neighbour : {row - 1, row, row + 1})
                if (tiles.take(neighbour))
                    stack.push_back(neighbour);
    }
    return count;
}

Mask patchAt(BitGrid tiles, Point position) {
    BitGrid others = tiles;
    takePatch(others, others.index(position));
    tiles.subtract(others);
    return tiles.toMask();
}

void findPatches(Report &report, Type type, BitGrid &tiles) {
    int found = 0;
    tiles.drain([&](BitGrid::Index first) {
        if (++found <= Report::mostOfAType)
            report.problems << Problem{type, tiles.point(first), takePatch(tiles, first)};
        else
            tiles.take(first);
    });
}

/// Clears what can be reached from the start. Returns the steps to the nearest goal through open doors.
std::optional<std::int64_t> explore(BitGrid &open, const Map &map, const Progress &progress) {
    const IndexLookup goals(open, map.goals());
    std::optional<std::int64_t> nearest;
    spread(open, open.index(*map.start()), progress, [&](BitGrid::Index index, std::int64_t distance) {
        goals.forEach(index, [&](int) { nearest = nearest.value_or(distance); });
        return true;
    });
    return nearest;
}

void findMarkerProblems(Report &report, const Map &map, const BitGrid &walkable, const BitGrid &unreached,
                        const Progress &progress) {
    // From a start in a wall nothing can be reached, and the start alone is to blame.
    const std::optional<Point> start =
        map.start() && walkable.test(*map.start()) ? map.start() : std::nullopt;
    std::array<int, 4> counts{};
    const auto add = [&](Type type, const Marker &marker) {
        if (++counts[int(type)] > Report::mostOfAType)
            return;
        const std::optional<Tile> door = map.palette.find(marker.opens());
        const Message opens = door ? map.palette.displayName(*door) : marker.opens();
        report.problems << Problem{type, marker.position, 1,
                                   type != Type::MarkerInWall && marker.isKey() ? opens : marker.type};
    };
    std::map<Tile, BitGrid> reachableWith;
    const auto isBehindOwnDoor = [&](const Marker &key) {
        const std::optional<Tile> kind = map.palette.find(key.opens());
        if (kind && !reachableWith.contains(*kind)) {
            const KindSet open = collectKeys(map, KindSet().set(*kind), progress).open;
            reachableWith.emplace(*kind,
                                  areaAround(BitGrid(map.tiles, passableKinds(map, open)), *start, progress));
        }
        return kind && reachableWith.at(*kind).test(key.position);
    };
    for (const Marker &marker : map.markers) {
        const bool reached = walkable.test(marker.position) && !unreached.test(marker.position);
        if (!map.palette[map.tiles.at(marker.position)].walkable ||
            (marker.isStart() && !walkable.test(marker.position)))
            add(Type::MarkerInWall, marker);
        else if (start && !reached && marker.isGoal())
            add(Type::GoalUnreachable, marker);
        else if (start && !reached && marker.isKey())
            add(isBehindOwnDoor(marker) ? Type::KeyBehindOwnDoor : Type::KeyUnreachable, marker);
    }
}

/// Counts the areas that are left. Unless the start's area is the level, the largest is.
void findCutOffAreas(Report &report, BitGrid &unreached, bool startIsLevel, const Progress &progress) {
    std::vector<Area> areas;
    const auto keepLargest = [&] {
        std::ranges::stable_sort(areas, std::greater(), &Area::size);
        areas.resize(std::min<size_t>(areas.size(), Report::mostOfAType + !startIsLevel));
    };
    unreached.drain([&](BitGrid::Index first) {
        ++report.metrics.components;
        areas.push_back(takeArea(unreached, first, progress));
        if (areas.size() > size_t(10) * Report::mostOfAType) {
            keepLargest();
            progress.throwIfCancelled();
        }
    });
    keepLargest();
    for (size_t i = !startIsLevel; i < areas.size(); ++i)
        report.problems << Problem{Type::CutOff, areas[i].first, areas[i].size};
}

void markLockedAway(Report &report, const Map &map, const KindSet &open, const Progress &progress) {
    const auto concerned = [](const Problem &problem) {
        return problem.type != Type::Leak && problem.type != Type::MarkerInWall &&
               problem.type != Type::Undrawable;
    };
    if (!map.start() || !passableKinds(map, open)[map.tiles.at(*map.start())] ||
        std::ranges::none_of(report.problems, concerned))
        return;
    const TileTable<bool> present = map.tiles.tilesPresent(), locked = map.lockedKinds();
    bool anyShut = false;
    for (int i = 0; i < map.palette.size(); ++i)
        anyShut = anyShut || (present[i] && locked[i] && !open[i]);
    if (!anyShut)
        return;
    const BitGrid reachable = areaAround(BitGrid(map.tiles, map.palette.walkable()), *map.start(), progress);
    for (Problem &problem : report.problems)
        problem.lockedAway = concerned(problem) && reachable.test(problem.position);
}

} // namespace

Report check(const Map &map, const Progress &progress) {
    const KeyOrder order = collectKeys(map, {}, progress);
    LocalFigures local = localFiguresOf(map, order.open);
    progress.report(0.2);
    Report report{{map.width(), map.height(), local.walkableCount, 0, local.deadEndCount, local.junctionCount,
                   0, local.leakCount},
                  {},
                  order.keys};
    Metrics &metrics = report.metrics;
    metrics.floors = local.floorCount;
    metrics.unwalled = local.unwalledCount;

    BitGrid unreached = local.walkable;
    const bool startIsLevel = map.start() && unreached.test(*map.start());
    if (startIsLevel) {
        metrics.components = 1;
        metrics.solution = explore(unreached, map, progress);
    }
    if (map.start() && !map.goals().isEmpty())
        metrics.solvable = metrics.solution.has_value();
    if (metrics.solution && !order.keys.isEmpty()) {
        const std::optional<List<Leg>> legs = shortestLegs(map, progress);
        metrics.solution = legs ? std::optional<std::int64_t>(0) : std::nullopt;
        metrics.solvable = legs.has_value();
        for (const Leg &leg : legs.value_or(List<Leg>()))
            *metrics.solution += std::llround(leg.cost);
    }
    progress.report(0.7);

    findMarkerProblems(report, map, local.walkable, unreached, progress);
    findCutOffAreas(report, unreached, startIsLevel, progress);
    metrics.loops = metrics.components - local.euler;
    if (metrics.leaks > 0)
        findPatches(report, Type::Leak, local.leaks);
    if (!map.art.layers.isEmpty()) {
        BitGrid undrawable(undrawableTiles(map, map.rect(), progress));
        findPatches(report, Type::Undrawable, undrawable);
    }
    markLockedAway(report, map, order.open, progress);
    std::ranges::stable_sort(report.problems, {}, &Problem::type);
    return report;
}

Mask problemTiles(const Map &map, const Problem &problem, const Progress &progress) {
    if (problem.type == Type::Undrawable)
        return patchAt(BitGrid(undrawableTiles(map, map.rect(), progress)), problem.position);
    if (problem.type != Type::CutOff && problem.type != Type::Leak)
        return {map.size(), Rect(problem.position, Size(1, 1))};
    LocalFigures local = localFiguresOf(map, collectKeys(map, {}, progress).open);
    if (problem.type == Type::CutOff)
        return areaAround(local.walkable, problem.position, progress).toMask();
    return patchAt(local.leaks, problem.position);
}

} // namespace warren

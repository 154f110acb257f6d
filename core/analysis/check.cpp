#include "analysis/check.h"

#include "analysis/areas.h"
#include "analysis/local_figures.h"
#include "analysis/marker_checks.h"
#include "analysis/play/verdict.h"
#include "art/art_faults.h"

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

/// Lists the areas that are left, and returns their number. Unless the start's area is the level, the largest
/// is.
std::int64_t findCutOffAreas(Report &report, BitGrid &unreached, bool startIsLevel,
                             const Progress &progress) {
    std::vector<Area> areas;
    std::int64_t count = 0;
    const auto keepLargest = [&] {
        std::ranges::stable_sort(areas, std::greater(), &Area::size);
        areas.resize(std::min<size_t>(areas.size(), Report::mostOfAType + !startIsLevel));
    };
    unreached.drain([&](BitGrid::Index first) {
        ++count;
        areas.push_back(takeArea(unreached, first, progress));
        if (areas.size() > size_t(10) * Report::mostOfAType) {
            keepLargest();
            progress.throwIfCancelled();
        }
    });
    keepLargest();
    for (size_t i = !startIsLevel; i < areas.size(); ++i)
        report.problems << Problem{Type::CutOff, areas[i].first, areas[i].size};
    return count;
}

/// `joined` has what could be reached if every door were open.
void markLockedAway(Report &report, const std::function<BitGrid()> &joined) {
    const auto concerned = [](const Problem &problem) {
        return problem.type == Type::CutOff ||
               (problem.type >= Type::GoalUnreachable && problem.type <= Type::KeyUnreachable);
    };
    if (std::ranges::none_of(std::as_const(report.problems), concerned))
        return;
    const BitGrid tiles = joined();
    for (Problem &problem : report.problems)
        problem.lockedAway = concerned(problem) && tiles.test(problem.position);
}

bool hasShutDoor(const Map &map, const KindSet &open) {
    const TileTable<bool> present = map.tiles.tilesPresent(), locked = map.lockedKinds();
    for (int i = 0; i < map.palette.size(); ++i)
        if (present[i] && locked[i] && !open[i])
            return true;
    return false;
}

Report reportOf(const Map &map, const LocalFigures &local) {
    return {{.width = map.width(),
             .height = map.height(),
             .walkable = local.walkableCount,
             .deadEnds = local.deadEndCount,
             .junctions = local.junctionCount,
             .leaks = local.leakCount,
             .floors = local.floorCount,
             .unwalled = local.unwalledCount}};
}

void findShapeProblems(Report &report, const Map &map, LocalFigures &local, const Progress &progress) {
    report.metrics.loops = report.metrics.components - local.euler;
    if (local.leakCount > 0)
        findPatches(report, Type::Leak, local.leaks);
    if (!map.art.layers.isEmpty()) {
        BitGrid undrawable(undrawableTiles(map, map.rect(), progress));
        findPatches(report, Type::Undrawable, undrawable);
    }
}

/// One flood from the start answers nearly all, which keeps the largest maps quick.
Report checkPlainWorld(const Mechanics &mechanics, const Progress &progress) {
    const Map &map = mechanics.stage(0).ground;
    const KeyOrder order = collectKeys(map, {}, progress);
    LocalFigures local = localFiguresOf(map, order.open);
    progress.report(0.2);
    Report report = reportOf(map, local);
    Metrics &metrics = report.metrics;

    BitGrid unreached = local.walkable;
    const bool startIsLevel = map.start() && unreached.test(*map.start());
    if (startIsLevel)
        metrics.solution = explore(unreached, map, progress);
    if (map.start() && !map.goals().isEmpty())
        metrics.solvable = metrics.solution.has_value();
    judgePlainWorld(report, mechanics, !order.keys.isEmpty(), progress);
    progress.report(0.7);

    // From a start in a wall nothing can be reached, and the start alone is to blame.
    const std::function<bool(Point)> isReached = [&](Point p) {
        return local.walkable.test(p) && !unreached.test(p);
    };
    report.problems =
        markerProblems(mechanics, 0, local.walkable, startIsLevel ? isReached : nullptr, progress);
    metrics.components = startIsLevel + findCutOffAreas(report, unreached, startIsLevel, progress);
    findShapeProblems(report, mechanics.world().levels[0].map, local, progress);
    if (startIsLevel)
        markLockedAway(report, [&] {
            return hasShutDoor(map, order.open)
                       ? areaAround(BitGrid(map.tiles, map.palette.walkable()), *map.start(), progress)
                       : BitGrid(map.size());
        });
    return report;
}

/// Without the doors, since one that leads nowhere is no problem.
BitGrid unreachedTiles(const Reach &reach) {
    TileTable<bool> isGround = passableKinds(reach.ground, reach.tiles ? KindSet() : reach.open);
    for (int kind = 0; kind < reach.ground.palette.size() && reach.tiles; ++kind)
        isGround[kind] &= !reach.ground.palette[Tile(kind)].opensFrom;
    BitGrid unreached(reach.ground.tiles, isGround);
    if (reach.tiles)
        unreached.subtract(*reach.tiles);
    return unreached;
}

Report checkLevel(const Mechanics &mechanics, int level, const Reach &reach, const Progress &progress) {
    const Map &map = reach.ground;
    LocalFigures local = localFiguresOf(map, reach.open);
    Report report = reportOf(map, local);
    BitGrid areas = local.walkable;
    areas.drain([&](BitGrid::Index first) {
        ++report.metrics.components;
        clearArea(areas, first, progress);
    });
    const bool isEntered = reach.tiles && !reach.tiles->isEmpty();
    const std::function<bool(Point)> isReached = [&](Point p) { return reach.tiles->test(p); };
    report.problems =
        markerProblems(mechanics, level, local.walkable, reach.tiles ? isReached : nullptr, progress);
    if (reach.tiles && !isEntered) {
        report.problems << Problem{Type::LevelUnreachable};
    } else {
        BitGrid unreached = unreachedTiles(reach);
        findCutOffAreas(report, unreached, isEntered, progress);
    }
    findShapeProblems(report, mechanics.world().levels[level].map, local, progress);
    if (isEntered)
        markLockedAway(report, [&] {
            BitGrid joined(map.tiles, map.palette.walkable()), apart = joined, seeds = *reach.tiles;
            seeds.drain([&](BitGrid::Index first) {
                clearArea(seeds, first, progress);
                clearArea(apart, first, progress);
            });
            joined.subtract(apart);
            return joined;
        });
    return report;
}

Report checkWorld(const Mechanics &mechanics, const Progress &progress) {
    Report report{.isPlain = false};
    const List<Reach> reaches = judgeWorld(report, mechanics, progress);
    Metrics &all = report.metrics;
    for (int level = 0; level < reaches.size(); ++level) {
        progress.report(0.5 + 0.5 * level / double(reaches.size()));
        if (!mechanics.world().levels[level].fault.isEmpty())
            continue;
        Report own = checkLevel(mechanics, level, reaches[level], progress);
        for (Problem &problem : own.problems)
            problem.level = level;
        report.problems += own.problems;
        all.width = std::max(all.width, own.metrics.width);
        all.height = std::max(all.height, own.metrics.height);
        for (const auto count :
             {&Metrics::walkable, &Metrics::components, &Metrics::deadEnds, &Metrics::junctions,
              &Metrics::loops, &Metrics::leaks, &Metrics::floors, &Metrics::unwalled})
            all.*count += own.metrics.*count;
    }
    return report;
}

void countRoomsAndMarkers(const Map &map, Dictionary<double> &counts) {
    counts["rooms"] += double(map.rooms.size());
    counts["markers"] += double(map.markers.size());
    for (const Room &room : map.rooms)
        for (const Text &tag : room.tags)
            ++counts["rooms:" + tag];
    for (const Marker &marker : map.markers)
        ++counts["markers:" + marker.type];
}

void enforce(Report &report, const Text &text) try {
    const Requirement requirement(text);
    if (requirement.isMetBy(report.metrics))
        return;
    const auto isForbidden = [&](const Problem &advice) { return advice.metric() == requirement.metric(); };
    for (const Problem &advice : std::as_const(report.advice))
        if (isForbidden(advice))
            report.problems << advice;
    if (report.advice.removeIf(isForbidden) == 0)
        report.problems << Problem{.type = Type::Unmet,
                                   .subject = phrase("The requirement %1 is not met.", text)};
} catch (const Error &error) {
    report.problems << Problem{.type = Type::Unmet, .subject = error.message()};
}

} // namespace

Report check(const World &world, const Progress &progress) {
    const Mechanics mechanics(world);
    Report report =
        mechanics.isPlain() ? checkPlainWorld(mechanics, progress) : checkWorld(mechanics, progress);
    for (int level = 0; level < world.levels.size(); ++level)
        if (const Message &fault = world.levels[level].fault; !fault.isEmpty())
            report.problems << Problem{.type = Type::MissingLevel, .subject = fault, .level = level};
    for (const Level &level : world.levels)
        countRoomsAndMarkers(level.map, report.metrics.counts);
    for (const Text &requirement : world.levels[0].map.requirements)
        enforce(report, requirement);
    for (List<Problem> *list : {&report.problems, &report.advice})
        std::ranges::stable_sort(*list, {}, &Problem::type);
    return report;
}

Reach reachOf(const World &world, int level, const Progress &progress) {
    const Mechanics mechanics(world);
    if (!mechanics.isPlain())
        return reachesOf(mechanics, progress).at(level);
    const Map &map = mechanics.stage(0).ground;
    Reach reach{map, collectKeys(map, {}, progress).open};
    if (const BitGrid walkable(map.tiles, passableKinds(map, reach.open));
        map.start() && walkable.test(*map.start()))
        reach.tiles = areaAround(walkable, *map.start(), progress);
    return reach;
}

Mask problemTiles(const World &world, const Problem &problem, const Progress &progress) {
    const Map &map = world.levels[problem.level].map;
    if (problem.type == Type::Undrawable)
        return patchAt(BitGrid(undrawableTiles(map, map.rect(), progress)), problem.position);
    if (problem.type == Type::LevelUnreachable)
        return Mask::where(map.tiles, map.palette.walkable());
    if (problem.type == Type::MissingLevel || problem.type == Type::Unmet)
        return Mask(map.size());
    if (problem.type != Type::CutOff && problem.type != Type::Leak)
        return {map.size(), Rect(problem.position, Size(1, 1))};
    const Reach reach = reachOf(world, problem.level, progress);
    LocalFigures local = localFiguresOf(reach.ground, reach.open);
    if (problem.type == Type::Leak)
        return patchAt(local.leaks, problem.position);
    if (reach.tiles)
        local.walkable.subtract(*reach.tiles);
    return areaAround(local.walkable, problem.position, progress).toMask();
}

} // namespace warren

#include "editing/repair.h"

#include "analysis/areas.h"
#include "analysis/check.h"
#include "editing/art_repair.h"
#include "editing/paint.h"
#include "editing/shapes.h"
#include "model/marker_ids.h"

#include <queue>
#include <set>
#include <unordered_set>

namespace warren {
namespace {

[[noreturn]] void giveUp() {
    throw Error(phrase("Warren finds no way to repair this; it needs a hand."));
}

std::unordered_set<Point> occupiedTiles(const Map &map) {
    std::unordered_set<Point> occupied;
    for (const Marker &marker : map.markers)
        occupied.insert(marker.position);
    return occupied;
}

Map withLeakWalled(const Map &map, const Problem &problem, const Progress &progress) {
    return painted(map, grown(problemTiles(map, problem, progress)) & Mask::where(map.tiles, {true}),
                   tile::Wall);
}

Map withMarkerFreed(Map map, const Problem &problem, const Progress &progress) {
    const TileTable<bool> passable = passableKinds(map);
    const std::unordered_set<Point> occupied = occupiedTiles(map);
    BitGrid everywhere(Mask(map.size(), true));
    std::optional<Point> nearest;
    spread(everywhere, everywhere.index(problem.position), progress, [&](BitGrid::Index index, std::int64_t) {
        if (const Point p = everywhere.point(index); passable[map.tiles.at(p)] && !occupied.contains(p))
            nearest = p;
        return !nearest;
    });
    if (!nearest)
        giveUp();
    for (Marker &marker : map.markers)
        if (marker.position == problem.position)
            marker.position = *nearest;
    return map;
}

/// The first shut door on a shortest way from the start to `target`.
std::optional<Tile> doorBefore(const Map &map, const BitGrid &reached, Point target,
                               const Progress &progress) {
    BitGrid open(map.tiles, map.palette.walkable());
    std::optional<Tile> door;
    spread(open, open.index(target), progress, [&](BitGrid::Index index, std::int64_t) {
        if (std::ranges::any_of(open.neighbours(index), [&](BitGrid::Index i) { return reached.test(i); }))
            door = map.tiles.at(open.point(index));
        return !door;
    });
    return door;
}

Map withKeysBefore(Map map, const Problem &problem, const Progress &progress) {
    // Each round opens one more kind, so this ends.
    for (Point target = problem.position;;) {
        const KindSet open = collectKeys(map, {}, progress).open;
        BitGrid walkable(map.tiles, passableKinds(map, open));
        const BitGrid reached = areaAround(walkable, *map.start(), progress);
        if (reached.test(target))
            return map;
        const std::optional<Tile> door = doorBefore(map, reached, target, progress);
        const std::unordered_set<Point> occupied = occupiedTiles(map);
        Point furthest = *map.start();
        spread(walkable, walkable.index(furthest), progress, [&](BitGrid::Index index, std::int64_t) {
            if (const Point p = walkable.point(index); !open[map.tiles.at(p)] && !occupied.contains(p))
                furthest = p;
            return true;
        });
        if (!door || open[*door] || !map.lockedKinds()[*door])
            giveUp();
        const Text &id = map.palette[*door].id;
        const auto key = std::ranges::find_if(
            map.markers, [&](const Marker &marker) { return marker.isKey() && marker.opens() == id; });
        if (key == map.markers.end())
            map.markers << Marker{Marker::keyType, furthest, {}, {{Marker::opensProperty, id}}};
        else
            key->position = furthest;
    }
}

/// The tiles to dig between two areas inside a window, by Dijkstra's method; empty if it holds no way.
List<Point> tunnelWithin(const Map &map, const Rect &window, Point from, const BitGrid &walkable,
                         const BitGrid &level, const Progress &progress) {
    // Dearer than any way around inside the first window.
    constexpr int pinnedCost = 200;
    const Rect diggable =
        map.width() > 2 && map.height() > 2 ? map.rect().adjusted(1, 1, -1, -1) : map.rect();
    const auto costOf = [&](Point p) -> std::optional<int> {
        if (walkable.test(p))
            return 0;
        if (map.palette[map.tiles.at(p)].walkable)
            return std::nullopt;
        return map.pins.contains(p) || !diggable.contains(p) ? pinnedCost : 1;
    };
    constexpr Point steps[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    constexpr Tile unseen = 4;
    std::vector<Tile> cameBy(size_t(window.width()) * window.height(), unseen);
    const auto at = [&](Point p) -> Tile & {
        return cameBy[size_t(p.y() - window.top()) * window.width() + p.x() - window.left()];
    };
    // In order of arrival among equals, which keeps tunnels straight.
    using Entry = std::tuple<int, std::int64_t, int, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    queue.emplace(0, 0, from.x(), from.y());
    at(from) = 0;
    for (std::int64_t arrivals = 0; !queue.empty();) {
        const auto [cost, arrival, x, y] = queue.top();
        queue.pop();
        if (arrival % 4096 == 0)
            progress.throwIfCancelled();
        if (level.test(Point(x, y))) {
            List<Point> tunnel;
            for (Point p(x, y); p != from; p -= steps[at(p)])
                if (!walkable.test(p))
                    tunnel << p;
            return tunnel;
        }
        for (Tile step = 0; step < unseen; ++step) {
            const Point next = Point(x, y) + steps[step];
            if (const auto more = window.contains(next) && at(next) == unseen ? costOf(next) : std::nullopt) {
                at(next) = step;
                queue.emplace(cost + *more, ++arrivals, next.x(), next.y());
            }
        }
    }
    return {};
}

/// Joins the area of `from` to that of `anchor`, through no door that is not `walkable`.
std::optional<Map> withTunnel(const Map &map, Point from, Point anchor, const BitGrid &walkable,
                              const Progress &progress) {
    const BitGrid level = areaAround(walkable, anchor, progress);
    for (int reach = 256;; reach *= 4) {
        const Rect window = Rect(from, from).adjusted(-reach, -reach, reach, reach) & map.rect();
        Mask shape(map.size());
        for (const Point p : tunnelWithin(map, window, from, walkable, level, progress))
            shape.set(p, true);
        if (!shape.isEmpty())
            return withCorridor(map, shape, tile::Floor);
        if (window == map.rect())
            return {};
    }
}

Map withAreaJoined(const Map &map, const Problem &problem, const Progress &progress) {
    const BitGrid walkable(map.tiles, passableKinds(map, collectKeys(map, {}, progress).open));
    const bool fromStart = map.start() && walkable.test(*map.start());
    const std::optional<Area> largest = fromStart ? std::nullopt : largestArea(walkable, progress);
    if (!fromStart && !largest)
        giveUp();
    // Behind a door it takes a key, which has no place without a start; a tunnel would defeat the door.
    const BitGrid unlocked(map.tiles, map.palette.walkable());
    if (!fromStart && areaAround(unlocked, largest->first, progress).test(problem.position))
        giveUp();
    if (const auto joined =
            withTunnel(map, problem.position, fromStart ? *map.start() : largest->first, walkable, progress))
        return *joined;
    if (!fromStart)
        giveUp();
    // Shut doors ring the area or the start, so it takes a tunnel and a key.
    return withKeysBefore(withTunnel(map, problem.position, *map.start(), unlocked, progress).value_or(map),
                          problem, progress);
}

} // namespace

Map repaired(const Map &map, const Problem &problem, const Progress &progress) {
    if (problem.type == Problem::Type::Leak)
        return withLeakWalled(map, problem, progress);
    if (problem.type == Problem::Type::Undrawable) {
        const std::optional<Map> reshaped =
            withWallsReshaped(map, problemTiles(map, problem, progress), progress);
        if (!reshaped)
            giveUp();
        return *reshaped;
    }
    if (problem.type == Problem::Type::MarkerInWall)
        return withMarkerFreed(map, problem, progress);
    return problem.lockedAway ? withKeysBefore(map, problem, progress)
                              : withAreaJoined(map, problem, progress);
}

Repairs repairAll(Map map, const Progress &progress) {
    Repairs repairs{withMarkerIds(std::move(map))};
    // No problem is tried twice, so repairs that undo each other come to an end.
    std::set<std::tuple<Problem::Type, int, int>> tried;
    const auto isNew = [&](const Problem &problem) {
        return tried.emplace(problem.type, problem.position.x(), problem.position.y()).second;
    };
    for (;;) {
        repairs.remaining = check(repairs.map, progress.quiet()).problems;
        const auto problem = std::ranges::find_if(std::as_const(repairs.remaining), isNew);
        if (problem == std::cend(repairs.remaining))
            return repairs;
        progress.report(double(tried.size()) /
                        double(std::ptrdiff_t(tried.size()) + repairs.remaining.size()));
        try {
            repairs.map = withMarkerIdsAfter(repairs.map, repaired(repairs.map, *problem, progress.quiet()));
            repairs.mended << *problem;
        } catch (const Error &) {
            progress.throwIfCancelled();
        }
    }
}

} // namespace warren

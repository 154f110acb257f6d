#include "core/analysis/reference.h"

#include <set>

namespace warren::test {
namespace {

List<Point> around(Point p, bool diagonals) {
    List<Point> near;
    for (int y = -1; y <= 1; ++y)
        for (int x = -1; x <= 1; ++x)
            if ((x || y) && (diagonals || !x || !y))
                near << p + Point(x, y);
    return near;
}

bool isLockedAt(const Map &map, Point p) {
    return map.tiles.contains(p) && map.palette[map.tiles.at(p)].locked;
}

using Keys = std::set<QString>;

bool mayEnter(const Map &map, Point p, const Keys &keys) {
    if (!map.tiles.contains(p))
        return false;
    const Kind &kind = map.palette[map.tiles.at(p)];
    return kind.walkable && (!kind.locked || keys.contains(kind.id));
}

/// Breadth-first search over places and sets of keys. Calls visit(place, keys, steps) for each state.
void playEveryWay(const Map &map, const std::function<void(Point, const Keys &, int)> &visit) {
    if (!map.start() || !mayEnter(map, *map.start(), {}))
        return;
    QList<std::tuple<Point, Keys, int>> queue{{*map.start(), {}, 0}};
    std::set<std::tuple<int, int, Keys>> seen;
    while (!queue.isEmpty()) {
        auto [p, keys, steps] = queue.takeFirst();
        for (const Marker &marker : map.markers)
            if (marker.isKey() && marker.position == p)
                keys.insert(marker.opens());
        if (!seen.emplace(p.x(), p.y(), keys).second)
            continue;
        visit(p, keys, steps);
        for (const Point next : around(p, false))
            if (mayEnter(map, next, keys))
                queue.emplaceBack(next, keys, steps + 1);
    }
}

} // namespace

Tiles tilesWhere(const Map &map, const std::function<bool(Point)> &wanted) {
    Tiles tiles;
    for (int y = 0; y < map.height(); ++y)
        for (int x = 0; x < map.width(); ++x)
            if (wanted({x, y}))
                tiles << Point(x, y);
    return tiles;
}

Tiles flooded(const Tiles &open, Point from, bool diagonals) {
    Tiles reached;
    for (List<Point> stack{from}; !stack.isEmpty();) {
        const Point p = stack.last();
        stack.removeLast();
        if (open.contains(p) && !reached.contains(p)) {
            reached << p;
            stack += around(p, diagonals);
        }
    }
    return reached;
}

QList<Tiles> pieces(Tiles open, bool diagonals) {
    QList<Tiles> all;
    while (!open.isEmpty())
        open -= all.emplaceBack(flooded(open, *open.begin(), diagonals));
    return all;
}

Tiles referenceWalkable(const Map &map) {
    Keys found;
    playEveryWay(map, [&](Point, const Keys &keys, int) { found.insert(keys.begin(), keys.end()); });
    return tilesWhere(map, [&](Point p) { return mayEnter(map, p, found); });
}

Metrics referenceMetrics(const Map &map) {
    const Tiles walkable = referenceWalkable(map);
    Metrics metrics{map.width(), map.height(), walkable.size(), pieces(walkable).size()};
    for (const Point p : walkable) {
        const auto ways =
            std::ranges::count_if(around(p, false), [&](Point q) { return walkable.contains(q); });
        const bool atShutDoor = std::ranges::any_of(
            around(p, false), [&](Point q) { return isLockedAt(map, q) && !walkable.contains(q); });
        const bool atNothing = std::ranges::any_of(around(p, true), [&](Point q) {
            return map.tiles.contains(q) && map.tiles.at(q) == tile::Nothing;
        });
        const bool isFloor = map.tiles.at(p) != tile::Door && !isLockedAt(map, p);
        metrics.floors += isFloor;
        metrics.unwalled += isFloor && std::ranges::any_of(around(p, false), [&](Point q) {
                                return !map.tiles.contains(q) || map.tiles.at(q) == tile::Nothing;
                            });
        metrics.junctions += ways >= 3;
        metrics.deadEnds += ways == 1 && !atShutDoor && !isLockedAt(map, p);
        metrics.leaks += atNothing && !isLockedAt(map, p);
    }
    const Rect inner = map.rect().adjusted(1, 1, -1, -1);
    for (const Tiles &obstacle :
         pieces(tilesWhere(map, [&](Point p) { return !walkable.contains(p); }), true))
        metrics.loops +=
            !inner.isEmpty() && std::ranges::all_of(obstacle, [&](Point p) { return inner.contains(p); });
    const List<Point> goals = map.goals();
    playEveryWay(map, [&](Point p, const Keys &, int steps) {
        if (!metrics.solution && goals.contains(p))
            metrics.solution = steps;
    });
    if (map.start() && !goals.isEmpty()) {
        metrics.solvable = metrics.solution.has_value();
        metrics.softlock = false;
    }
    return metrics;
}

} // namespace warren::test

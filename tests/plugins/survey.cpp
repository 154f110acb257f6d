#include "plugins/survey.h"

#include <cmath>
#include <queue>

namespace warren::test {

Survey::Survey(const Map &map)
    : m_rect(map.rect()), m_tiles(size_t(map.width()) * map.height()), m_walkable(map.palette.walkable()),
      m_areas(m_tiles.size()) {
    map.tiles.read(m_rect, m_tiles.data(), map.width());
    const Rect inner = m_rect.adjusted(1, 1, -1, -1);
    for (const Point p : tilesOf(m_rect)) {
        ++counts[at(p)];
        if (!walkable(p))
            continue;
        ++walkables;
        links += walkable(p + sides[0]) + walkable(p + sides[1]);
        if (!area(p))
            label(p);
        if (map.palette[at(p)].locked)
            continue;
        deadEnds += neighbours(p) == 1;
        if (p.x() < inner.left() || p.x() > inner.right() || p.y() < inner.top() || p.y() > inner.bottom())
            ++borderGaps;
        else
            leaks += touches(p, tile::Nothing);
    }
}

void Survey::label(Point first) {
    m_areas[indexOf(first)] = ++areas;
    for (std::vector<Point> stack{first}; !stack.empty();) {
        const Point p = stack.back();
        stack.pop_back();
        for (const Point side : sides) {
            if (walkable(p + side) && !area(p + side)) {
                m_areas[indexOf(p + side)] = areas;
                stack.push_back(p + side);
            }
        }
    }
}

int Survey::neighbours(Point p) const {
    return int(std::ranges::count_if(sides, [&](Point side) { return walkable(p + side); }));
}

bool Survey::touches(Point p, Tile kind) const {
    return std::ranges::any_of(sides, [&](Point side) {
        return at(p + side) == kind || at(p + side + Point(-side.y(), side.x())) == kind;
    });
}

List<Point> tilesOf(const Rect &area) {
    List<Point> tiles(qsizetype(area.width()) * area.height());
    Point *next = tiles.begin();
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x)
            *next++ = {x, y};
    }
    return tiles;
}

std::vector<double> costsFrom(const Map &map, Point start, int moves) {
    const auto open = [&](Point p) {
        return map.tiles.contains(p) && map.palette[map.tiles.at(p)].walkable &&
               !map.palette[map.tiles.at(p)].locked;
    };
    std::vector<double> costs(size_t(map.width()) * map.height(), INFINITY);
    std::priority_queue<std::tuple<double, int, int>> queue; // By the negative cost.
    queue.emplace(0, start.x(), start.y());
    while (!queue.empty()) {
        const auto [saving, x, y] = queue.top();
        queue.pop();
        double &cost = costs[y * map.width() + x];
        if (std::isfinite(cost))
            continue;
        cost = -saving;
        for (int i = 0; i < 9; ++i) {
            const Point next(x + i % 3 - 1, y + i / 3 - 1);
            const bool diagonal = i % 2 == 0;
            if (i != 4 && open(next) &&
                (!diagonal || (moves == 8 && open({x, next.y()}) && open({next.x(), y}))))
                queue.emplace(saving - map.palette[map.tiles.at(next)].cost * (diagonal ? std::sqrt(2.0) : 1),
                              next.x(), next.y());
        }
    }
    return costs;
}

double cheapestCost(const Map &map, int moves) {
    const std::vector<double> costs = costsFrom(map, map.start().value(), moves);
    double least = INFINITY;
    for (const Point goal : map.goals())
        least = std::min(least, costs[goal.y() * map.width() + goal.x()]);
    return least;
}

} // namespace warren::test

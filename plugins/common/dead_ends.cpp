#include "common/dead_ends.h"

namespace warren::plugins {

Corridors::Corridors(Job &job)
    : m_job(job), m_marked(job), m_width(job.integer("corridor_width")), m_wall(solidTile(job, "wall")) {}

Rect Corridors::edge(Point place, int direction) const {
    const Point corner = direction < 2 ? place + sides[direction] * (m_width - 1) : place;
    return {corner.x, corner.y, direction % 2 ? m_width : 1, direction % 2 ? 1 : m_width};
}

std::optional<int> Corridors::wayOut(Point place) const {
    const auto closed = [&](Point tile) { return !m_job.walkable(tile.x, tile.y); };
    const auto free = [&](Point tile) { return isFree(m_job, tile); };
    if (!areaOf(m_job).contains(place) || !areaOf(m_job).contains(place + Point(m_width - 1, m_width - 1)))
        return std::nullopt;
    for (int direction = 0; direction < 4; ++direction) {
        const Rect back = edge(place, direction ^ 2);
        const Point across = sides[1 - direction % 2], first(back.x, back.y);
        if (closed(first - across) && closed(first + across * m_width) &&
            back.moved(sides[direction ^ 2]).all(closed) &&
            edge(place + sides[direction], direction).all(free) &&
            Rect{place.x, place.y, m_width, m_width}.all(free) &&
            back.all([&](Point tile) { return m_job.writable(tile.x, tile.y); }))
            return direction;
    }
    return std::nullopt;
}

std::vector<Point> Corridors::deadEnds() const {
    std::vector<Point> found;
    forEachTile(m_job, [&](int x, int y) {
        // The first tile of a dead end has at most this many walkable neighbours.
        if (m_job.walkable(x, y) && std::popcount(walkableSides(m_job, {x, y})) <= (m_width == 1 ? 1 : 3) &&
            wayOut({x, y}))
            found.emplace_back(x, y);
    });
    return found;
}

unsigned Corridors::exits(Point place) const {
    const auto direction = wayOut(place);
    const auto unmarked = [&](Point tile) { return !m_marked.contains(tile); };
    return direction && edge(place, *direction ^ 2).all(unmarked) ? 1U << *direction : 0;
}

Point Corridors::fill(Point place, int direction) {
    edge(place, direction ^ 2).forEach([&](Point tile) { m_job.set(tile.x, tile.y, m_wall); });
    m_job.step();
    m_job.tick();
    return place + sides[direction];
}

Params corridorsParams() {
    return {integerParam("corridor_width", "Corridor width",
                         "The width of the corridors to work on, in tiles.", "1", 1, 16),
            wallParam()};
}

} // namespace warren::plugins

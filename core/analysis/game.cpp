#include "analysis/game.h"

#include <cmath>

namespace warren {

Game::Game(Map map) : m_map(std::move(map)), m_passable(passableKinds(m_map)) {
    if (!m_map.start())
        throw Error(phrase("The map has no start."));
    m_position = *m_map.start();
    if (!m_passable[m_map.tiles.at(m_position)])
        throw Error(phrase("The start is on a tile that cannot be walked on."));
    arrive();
}

Game::Outcome Game::move(Point direction) {
    const Point to = m_position + direction;
    if (!m_map.tiles.contains(to) || !m_map.palette[m_map.tiles.at(to)].walkable)
        return Outcome::Blocked;
    if (!m_passable[m_map.tiles.at(to)])
        return Outcome::Locked;
    m_position = to;
    ++m_steps;
    return arrive();
}

Game::Outcome Game::arrive() {
    const std::ptrdiff_t taken = m_map.markers.removeIf([this](const Marker &marker) {
        if (marker.position != m_position || !marker.isKey())
            return false;
        if (const auto kind = m_map.palette.find(marker.opens()); kind && !m_keys.contains(*kind)) {
            m_keys << *kind;
            m_passable[*kind] = m_map.palette[*kind].walkable;
        }
        return true;
    });
    if (!m_won && m_map.goals().contains(m_position)) {
        m_won = true;
        return Outcome::Won;
    }
    return taken ? Outcome::TookKey : Outcome::Moved;
}

List<Point> Game::visibleTiles(int radius) const {
    const auto isClear = [this](Point p) { return m_passable[m_map.tiles.at(p)]; };
    const auto inLine = [&](Point offset) {
        const int length = std::max(std::abs(offset.x()), std::abs(offset.y()));
        for (int i = 1; i < length; ++i) {
            const auto along = [share = double(i) / length](int whole) {
                return int(std::lround(whole * share));
            };
            if (!isClear(m_position + Point(along(offset.x()), along(offset.y()))))
                return false;
        }
        return true;
    };
    const Rect reach = Rect(m_position, m_position).adjusted(-radius, -radius, radius, radius) & m_map.rect();
    Mask visible(reach.size());
    for (int y = reach.top(); y <= reach.bottom(); ++y) {
        for (int x = reach.left(); x <= reach.right(); ++x) {
            const Point tile(x, y), offset = tile - m_position;
            if (offset.x() * offset.x() + offset.y() * offset.y() > radius * radius || !isClear(tile) ||
                !inLine(offset))
                continue;
            // A ray grazes the walls of a corridor, so they show with the floor beside them.
            for (int i = 0; i < 9; ++i)
                if (const Point near = tile + Point(i % 3 - 1, i / 3 - 1);
                    near == tile || (reach.contains(near) && !isClear(near)))
                    visible.set(near - reach.topLeft(), true);
        }
    }
    List<Point> tiles;
    visible.forEachRect(visible.grid().rect(), [&](const Rect &rect) {
        for (int i = 0; i < rect.width() * rect.height(); ++i)
            tiles << reach.topLeft() + rect.topLeft() + Point(i % rect.width(), i / rect.width());
    });
    return tiles;
}

} // namespace warren

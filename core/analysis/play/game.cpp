#include "analysis/play/game.h"

#include "analysis/play/plays.h"

#include <cmath>

namespace warren {

Game::Game(World world)
    : m_mechanics(std::make_shared<Mechanics>(std::move(world))), m_held(m_mechanics->nothingHeld()) {
    if (!m_mechanics->stage(0).ground.start())
        throw Error(phrase("The map has no start."));
    if (!m_mechanics->start())
        throw Error(phrase("The start is on a tile that cannot be walked on."));
    for (const Level &level : m_mechanics->world().levels) {
        Map shown = level.map;
        TileTable<Tile> disguises{};
        for (int kind = 0; kind < shown.palette.size(); ++kind)
            disguises[kind] = shown.palette[Tile(kind)].secret ? Tile(tile::Wall) : Tile(kind);
        if (std::ranges::any_of(shown.palette.kinds(), &Kind::secret))
            shown.tiles = shown.tiles.mapped(disguises);
        m_maps << shown;
    }
    m_afterRisk = *m_mechanics->start();
    arrive(m_afterRisk, Outcome::Moved);
}

Game::Outcome Game::move(Point direction) {
    using Entry = Mechanics::Entry;
    const Place to{level(), position() + direction};
    const Entry entry = m_mechanics->entry(m_place, direction, m_held);
    if (entry == Entry::Blocked)
        return Outcome::Blocked;
    if (!isAllowed(entry))
        return entry == Entry::Locked      ? Outcome::Locked
               : entry == Entry::WrongSide ? Outcome::WrongSide
                                           : Outcome::WrongWay;

    const Mechanics::Stage &stage = m_mechanics->stage(level());
    const Gate gate = m_mechanics->gateAt(to);
    m_mechanics->enter(gate, entry, m_held);
    ++m_steps;
    if (stage.isBarrier[stage.ground.tiles.at(position())] ||
        stage.isBarrier[stage.ground.tiles.at(to.tile)]) {
        ++m_risks;
        m_afterRisk = to;
    }
    TileGrid &shown = m_maps[level()].tiles;
    if (entry != Entry::Free) {
        for (const auto &[tile, door] : stage.doors)
            if (door == gate.door && !stage.ground.palette[stage.ground.tiles.at(tile)].oneWay)
                shown.set(tile, tile::Floor);
        return arrive(to, Outcome::OpenedDoor);
    }
    if (shown.at(to.tile) != tile::Wall)
        return arrive(to, Outcome::Moved);
    shown.set(to.tile, stage.ground.tiles.at(to.tile));
    return arrive(to, Outcome::FoundSecret);
}

std::optional<Place> Game::stairsHere() const {
    const auto &stairs = m_mechanics->stage(level()).stairs;
    const auto here = stairs.find(position());
    return here == stairs.end() ? std::nullopt
                                : std::optional(m_mechanics->stairs()[here->second.front()].to);
}

Game::Outcome Game::moveTo(Place place) {
    const auto &stairs = m_mechanics->stage(level()).stairs;
    const auto leadsThere = [&](int index) { return m_mechanics->stairs()[index].to == place; };
    const bool isBeside = place.level == level() && (place.tile - position()).manhattanLength() == 1;
    if (const auto here = stairs.find(position());
        here != stairs.end() && std::ranges::any_of(here->second, leadsThere)) {
        ++m_steps;
        ++m_risks;
        m_afterRisk = place;
        return arrive(place, Outcome::Moved);
    }
    return isBeside ? move(place.tile - position()) : Outcome::Blocked;
}

Game::Outcome Game::arrive(Place place, Outcome outcome) {
    m_place = place;
    if (m_mechanics->takeAll(place, m_held))
        outcome = Outcome::TookKey;
    m_maps[level()].markers.removeIf(
        [&](const Marker &marker) { return marker.isKey() && marker.position == place.tile; });
    if (m_won || !m_mechanics->stage(level()).goals.contains(place.tile))
        return outcome;
    m_won = true;
    return Outcome::Won;
}

bool Game::isLost(const Progress &progress) const {
    if (m_won)
        return false;
    const AreaGraph graph(*m_mechanics, {}, progress);
    return Plays(*m_mechanics, graph, {.takesAll = true}, progress)
        .from(graph.nodeAt(m_afterRisk), m_held)
        .isLost();
}

List<Game::HeldKeys> Game::keys() const {
    List<HeldKeys> keys;
    for (const Mechanics::Lock &lock : m_mechanics->locks()) {
        if (m_held.has(lock.flag))
            keys << HeldKeys{lock.id, lock.name};
        else if (lock.counter >= 0 && m_held.count(lock.counter) > 0)
            keys << HeldKeys{lock.id, lock.name, m_held.count(lock.counter)};
    }
    return keys;
}

List<Point> Game::visibleTiles(int radius) const {
    const auto isClear = [this](Point p) {
        const Kind &kind = map().palette[map().tiles.at(p)];
        return kind.walkable &&
               m_mechanics->entry(m_mechanics->gateAt({level(), p}), true, m_held) == Mechanics::Entry::Free;
    };
    const auto inLine = [&](Point offset) {
        const int length = std::max(std::abs(offset.x()), std::abs(offset.y()));
        for (int i = 1; i < length; ++i) {
            const auto along = [share = double(i) / length](int whole) {
                return int(std::lround(whole * share));
            };
            if (!isClear(position() + Point(along(offset.x()), along(offset.y()))))
                return false;
        }
        return true;
    };
    const Rect reach = Rect(position(), position()).adjusted(-radius, -radius, radius, radius) & map().rect();
    Mask visible(reach.size());
    for (int y = reach.top(); y <= reach.bottom(); ++y) {
        for (int x = reach.left(); x <= reach.right(); ++x) {
            const Point tile(x, y), offset = tile - position();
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

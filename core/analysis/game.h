#pragma once

#include "analysis/keys.h"

namespace warren {

/// A walk through a level. It works on its own copy of the map.
class Game {
public:
    enum class Outcome { Moved, Blocked, Locked, TookKey, Won };

    /// Throws if the map has no start that can be stood on.
    explicit Game(Map map);

    /// One step in one of the four directions.
    Outcome move(Point direction);

    /// The level as it is now: keys that were taken are gone.
    const Map &map() const { return m_map; }
    Point position() const { return m_position; }
    std::int64_t steps() const { return m_steps; }
    /// The kinds whose keys are held, in the order of their finding.
    const List<Tile> &keys() const { return m_keys; }
    bool won() const { return m_won; }

    /// The tiles within `radius` that the player has a line of sight to.
    List<Point> visibleTiles(int radius) const;

private:
    Outcome arrive();

    Map m_map;
    TileTable<bool> m_passable;
    Point m_position;
    std::int64_t m_steps = 0;
    List<Tile> m_keys;
    bool m_won = false;
};

} // namespace warren

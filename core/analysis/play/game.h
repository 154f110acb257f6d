#pragma once

#include "analysis/play/mechanics.h"

namespace warren {

/// A walk through a world. It works on its own copy, and is cheap to copy.
class Game {
public:
    enum class Outcome { Moved, Blocked, Locked, WrongSide, WrongWay, OpenedDoor, FoundSecret, TookKey, Won };
    struct HeldKeys {
        /// Of the kind that they open.
        Text id;
        Message name;
        /// Empty where the kind is open for good.
        std::optional<int> count = {};
    };

    /// These throw if there is no start that can be stood on.
    explicit Game(World world);
    explicit Game(const Map &map) : Game(loneWorld(map)) {}

    /// One step in one of the four directions.
    Outcome move(Point direction);
    /// Where the stairs under the player lead.
    std::optional<Place> stairsHere() const;
    /// By the stairs here, or else by one step.
    Outcome moveTo(Place place);

    const World &world() const { return m_mechanics->world(); }
    int level() const { return m_place.level; }
    Point position() const { return m_place.tile; }
    /// The player's level as it looks now: keys that were taken and doors that stay open are gone, and secret
    /// doors that were not found are walls.
    const Map &map() const { return m_maps[level()]; }
    std::int64_t steps() const { return m_steps; }
    List<HeldKeys> keys() const;
    bool won() const { return m_won; }
    /// Counts the moves that may have no way back. Only such a move can change what isLost says.
    std::int64_t risks() const { return m_risks; }
    /// Whether no way of playing on wins. False where a search does not decide it within its budget.
    bool isLost(const Progress &progress = {}) const;

    /// The tiles within `radius` that the player has a line of sight to.
    List<Point> visibleTiles(int radius) const;

private:
    Outcome arrive(Place place, Outcome outcome);

    std::shared_ptr<const Mechanics> m_mechanics;
    Holdings m_held;
    List<Map> m_maps;
    Place m_place;
    /// Where the latest of those moves ended. The player can walk back there.
    Place m_afterRisk;
    std::int64_t m_steps = 0, m_risks = 0;
    bool m_won = false;
};

} // namespace warren

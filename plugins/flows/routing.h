#pragma once

#include "flows/ground.h"

namespace warren::plugins {

/// Doors as wide as the corridor, and narrow ones, which cost more.
std::vector<Port> portsOf(Placed room, int index, Gauge gauge);

/// A corridor that is wanted, from any of some ports to any of others.
struct Connection {
    std::vector<Port> from, to;
    /// It wanders, as between caves.
    bool winds = false;
};

struct Corridor {
    Port from, to;
    /// The top-left tile of each of its squares. Empty if it has no way.
    std::vector<Point> squares = {};
};

/// Finds corridors that keep a wall between each other and the rooms.
class Router {
public:
    /// No corridor leaves `bounds`.
    Router(Job &job, const Ground &ground, const std::vector<Placed> &rooms, Gauge gauge, Rect bounds);

    /// Adds corridors. One may push others aside, which are then found again. Returns the index of a
    /// connection that it had to give up, if any; the router is then of no more use. It gives up sooner with
    /// less `patience`, which is from 1.
    std::optional<int> routeAll(const std::vector<Connection> &connections, int patience);
    /// Adds one that leaves the others as they are, if there is a way. Those that are added so may meet.
    bool routeOne(const Connection &connection);

    /// For a door that is no corridor's.
    void keepAwayFrom(Rect tiles) { m_places.fill(shadowOf(tiles), {.isClosed = true}); }

    /// In the order of the connections.
    const std::vector<Corridor> &corridors() const { return m_corridors; }

private:
    /// What is known of a place for a square of corridor.
    struct Place {
        bool isClosed = false;
        /// How many corridors come too near, and how often corridors have fought over it.
        int16_t crowding = 0, quarrels = 0;
    };
    /// A place and the direction in which it was entered, in one search.
    struct State {
        int search = 0, cost = 0, previous = 0;
    };

    /// `pushCost` is for each square that comes too near to another corridor. With 0 none may.
    Corridor search(const Connection &connection, int pushCost);
    bool mayUse(const Port &port) const;
    /// The places whose square would come too near to these tiles.
    Rect shadowOf(Rect tiles) const;
    std::vector<Rect> shadowsOf(const Corridor &corridor) const;
    void note(const Corridor &corridor, int change);

    Job &m_job;
    Gauge m_gauge;
    Patch<Place> m_places;
    std::vector<State> m_states;
    int m_searches = 0;
    int64_t m_statesSeen = 0;
    std::vector<Corridor> m_corridors;
};

} // namespace warren::plugins

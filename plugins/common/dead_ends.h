// Dead ends, on tiles or on a lattice of cells.
#pragma once

#include "common/markers.h"

namespace warren::plugins {

/// Fills a dead end, then the one that this leaves, and so on back to a junction. Doing so from each
/// dead end in turn removes them all in linear time.
///
/// `ground.exits(place)` has a bit for each direction that leads out of a place, and is 0 if the place
/// must stay. `ground.fill(place, direction)` fills it and returns the neighbour in that direction.
template <typename Ground, typename Place>
void retreat(Ground &ground, Place place) {
    for (unsigned exits = ground.exits(place); exits != 0 && (exits & (exits - 1)) == 0;
         exits = ground.exits(place))
        place = ground.fill(place, std::countr_zero(exits));
}

/// The corridors of a job's tiles, as ground to retreat on. A place is a square as wide as a corridor,
/// named by its top-left tile. Reads the parameters `corridor_width` and `wall`.
class Corridors {
public:
    explicit Corridors(Job &job);

    /// The row or column of a place's tiles that lies furthest in a direction.
    Rect edge(Point place, int direction) const;
    /// The only way out of a writable dead end. A locked door is none, and makes none.
    std::optional<int> wayOut(Point place) const;
    /// In reading order.
    std::vector<Point> deadEnds() const;

    /// Dead ends that hold a marker have none.
    unsigned exits(Point place) const;
    Point fill(Point place, int direction);

private:
    Job &m_job;
    MarkedTiles m_marked;
    int m_width;
    uint8_t m_wall;
};

Params corridorsParams();

} // namespace warren::plugins

// Dead ends, on tiles or on a lattice of cells.
#pragma once

#include "common/markers.h"
#include "common/walls.h"

#include <climits>

namespace warren::plugins {

/// Fills a dead end, then the one that this leaves, and so on back to a junction or for `limit`
/// places. Doing so from each dead end in turn removes them all in linear time.
///
/// `ground.exits(place)` has a bit for each direction that leads out of a place, and is 0 if the place
/// must stay. `ground.fill(place, direction)` fills it and returns the neighbour in that direction.
template <typename Ground, typename Place>
void retreat(Ground &ground, Place place, int limit = INT_MAX) {
    for (; limit > 0; --limit) {
        const unsigned exits = ground.exits(place);
        if (exits == 0 || (exits & (exits - 1)) != 0)
            return;
        place = ground.fill(place, std::countr_zero(exits));
    }
}

/// Whether a writable tile is a dead end. A locked door is none, and makes none.
inline bool isDeadEnd(const Job &job, Point tile) {
    return job.writable(tile.x, tile.y) && job.walkable(tile.x, tile.y) &&
           std::has_single_bit(walkableSides(job, tile)) && !job.locked(tile.x, tile.y) &&
           !besideLock(job, tile);
}

/// In reading order.
inline std::vector<Point> findDeadEnds(Job &job) {
    std::vector<Point> found;
    forEachTile(job, [&](int x, int y) {
        if (isDeadEnd(job, {x, y}))
            found.emplace_back(x, y);
    });
    return found;
}

/// The tiles of a job, as ground to retreat on. Dead ends that hold a marker stay.
class TileGround {
public:
    TileGround(Job &job, uint8_t wall) : m_job(job), m_marked(job), m_wall(wall) {}

    unsigned exits(Point tile) const {
        return isDeadEnd(m_job, tile) && !m_marked.contains(tile) ? walkableSides(m_job, tile) : 0;
    }

    Point fill(Point tile, int direction) {
        m_job.set(tile.x, tile.y, m_wall);
        m_job.step();
        m_job.tick();
        // A "wall" that can be walked on fills nothing, and must not lead back and forth for ever.
        return m_job.walkable(tile.x, tile.y) ? Point(-1, -1) : tile + sides[direction];
    }

private:
    Job &m_job;
    MarkedTiles m_marked;
    uint8_t m_wall;
};

} // namespace warren::plugins

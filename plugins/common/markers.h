#pragma once

#include "common/components.h"

#include <set>
#include <string_view>

namespace warren::plugins {

/// A marker that owns its texts.
struct NewMarker {
    std::string type;
    std::string name = {};
    std::vector<std::pair<std::string, std::string>> properties = {};

    static NewMarker of(const warren_marker &marker);
    void addTo(Job &job, Point position) const;
};

/// The index of the first marker of this type on the map.
std::optional<uint32_t> findMarker(const Job &job, std::string_view type);

/// The tiles that hold a marker, which no filter may make unwalkable.
class MarkedTiles {
public:
    explicit MarkedTiles(const Job &job);
    bool contains(Point tile) const { return m_tiles.contains({tile.x, tile.y}); }
    void add(Point tile) { m_tiles.emplace(tile.x, tile.y); }

private:
    std::set<std::pair<int, int>> m_tiles;
};

/// The nearest other tile of the area that `suits`.
std::optional<Point> nearestTile(Job &job, Point from, const std::function<bool(Point)> &suits);

/// The markers that stand on writable, walkable tiles.
std::vector<uint32_t> markersOnGround(const Job &job);

/// Moves those of them whose tile is no longer walkable to the nearest writable floor that holds no other
/// marker. Where there is none, the tile becomes `floor`.
void rescueMarkers(Job &job, const std::vector<uint32_t> &markers, uint8_t floor);

inline bool wantsEnds(const Job &job) {
    return job.has(WARREN_JOB_WANTS_START | WARREN_JOB_WANTS_GOAL);
}

/// Adds whichever of start and goal the job wants. If the map has one of them already, the other
/// takes the place that is further from it.
void placeEnds(Job &job, Point start, Point goal);

/// The same, at opposite corners of the largest piece of walkable ground. Tiles of the kind `avoid`
/// are taken only if there are no others.
void placeEndsOnLargestPiece(Job &job, int avoid = -1);

/// The same for ground that is known to be one piece, which spares labelling it.
void placeEndsInCorners(Job &job);

} // namespace warren::plugins

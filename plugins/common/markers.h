#pragma once

#include "common/components.h"

#include <string_view>

namespace warren::plugins {

/// The index of the first marker of this type on the map.
std::optional<uint32_t> findMarker(const Job &job, std::string_view type);

/// The tiles that hold a marker, which no filter may make unwalkable.
class MarkedTiles {
public:
    explicit MarkedTiles(const Job &job);
    bool contains(Point tile) const;

private:
    std::vector<std::pair<int, int>> m_sorted;
};

/// Moves a marker to the nearest tile of the area that `suits`. Returns false if none does.
bool moveToNearest(Job &job, uint32_t marker, const std::function<bool(Point)> &suits);

inline bool wantsEnds(const Job &job) {
    return job.has(WARREN_JOB_WANTS_START | WARREN_JOB_WANTS_GOAL);
}

/// Adds whichever of start and goal the job wants. If the map has one of them already, the other
/// takes the place that is further from it.
void placeEnds(Job &job, Point start, Point goal);

/// The same, at opposite corners of the largest piece of walkable ground. Tiles of the kind `avoid`
/// are taken only if there are no others.
void placeEndsOnLargestPiece(Job &job, int avoid = -1);

} // namespace warren::plugins

#pragma once

#include "model/map.h"

namespace warren {

/// The way in and the way out of a maze that was drawn without markers.
struct BorderGaps {
    /// The middle tile of each gap. The start is the one nearer to the map's top-left corner.
    Point start, goal;
    /// What lies around the maze. A path must keep out of it, or it would go round and not through.
    Mask outside;

    /// Tells the user what was assumed.
    Message message() const;
};

/// Empty unless the map has neither a start nor a goal, and the border of its walls has exactly two gaps, of
/// any width. The maze may have a margin, and need not be a rectangle.
std::optional<BorderGaps> borderGaps(const Map &map);

} // namespace warren

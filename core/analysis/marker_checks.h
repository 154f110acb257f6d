#pragma once

#include "analysis/check.h"
#include "analysis/play/mechanics.h"

namespace warren {

/// The problems of one level's markers: where they stand, whether they can be reached, their values and their
/// links. `walkable` has the tiles that the keys which can be had open. `isReached` is null where there is no
/// start to stand on.
List<Problem> markerProblems(const Mechanics &mechanics, int level, const BitGrid &walkable,
                             const std::function<bool(Point)> &isReached, const Progress &progress);

} // namespace warren

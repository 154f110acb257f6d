// The repairs that gates, stairs and typed markers need. Each returns the problem's level, or throws.
#pragma once

#include "analysis/check.h"

namespace warren {

[[noreturn]] void giveUpRepair();

/// The first tile that is not `reached` on a shortest way from there to `target`, through any door.
std::optional<Point> doorBefore(const Map &map, const BitGrid &reached, Point target,
                                const Progress &progress);

Map withKeyAtFirstDoor(const Map &map, const Reach &reach, Point target, const Progress &progress);
bool canMendSoftlock(const World &world, const Problem &problem);
Map withSoftlockMended(const World &world, const Problem &problem);
/// The level as it was if there is nothing to clear.
Map withValuesCleared(const World &world, const Problem &problem);

} // namespace warren

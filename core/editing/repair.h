#pragma once

#include "analysis/problem.h"
#include "base/progress.h"

namespace warren {

/// The map with one of its problems mended by a small edit. Throws if there is no such edit.
/// - A leak is walled in.
/// - A marker in a wall moves to the nearest free tile that can be walked on.
/// - What is cut off is joined by the shortest tunnel, which goes through pins only if it must.
/// - A wall that the art cannot draw is made thicker, or taken away.
/// - What is locked away gets its key, moved or added, before the door.
Map repaired(const Map &map, const Problem &problem, const Progress &progress = {});

struct Repairs {
    Map map;
    List<Problem> mended = {};
    List<Problem> remaining = {};
};

/// Mends one problem after another, the gravest first, and checks the map again after each.
Repairs repairAll(Map map, const Progress &progress = {});

} // namespace warren

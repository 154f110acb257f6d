#pragma once

#include "analysis/problem.h"
#include "base/progress.h"

namespace warren {

/// A problem's level with that problem mended by a small edit. Throws if there is no such edit.
/// - A leak is walled in.
/// - A marker in a wall moves to the nearest free tile that can be walked on.
/// - What is cut off is joined by the shortest tunnel, which goes through pins only if it must.
/// - A wall that the art cannot draw is made thicker, or taken away.
/// - What is locked away gets its key, moved or added, before the door.
/// - A door that leaves the player stuck gets a key of its own, a drop becomes floor, and stairs get a way
/// back.
/// - A wrong value or a broken link is cleared, but not that of stairs.
Map repaired(const World &world, const Problem &problem, const Progress &progress = {});

/// False for what only the designer can mend. It is quick, so `repaired` may still find no edit.
bool hasRepair(const World &world, const Problem &problem);

struct Repairs {
    World world;
    List<Problem> mended = {};
    List<Problem> remaining = {};
};

/// Mends one problem after another, the gravest first, and checks the world again after each.
Repairs repairAll(World world, const Progress &progress = {});

} // namespace warren

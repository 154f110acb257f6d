#pragma once

#include "formats/io/output.h"
#include "model/world.h"

namespace warren {

/// Where each level of a world lies when they are laid out side by side, in cells.
List<Rect> levelWindows(const World &world);

/// Where an export puts each level: at its own position, and those without one side by side below.
List<Point> levelPositions(const World &world);

/// The tiles of all levels as one map, for a format in which they share their kinds, tilesets and layers. Its
/// art is what each level draws, without rules.
Map levelSheet(const World &world, Output &out);

} // namespace warren

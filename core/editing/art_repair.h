#pragma once

#include "base/progress.h"
#include "model/map.h"

namespace warren {

/// The map with all its undrawable walls reshaped so that its art can draw them: made thicker where that
/// leaves every way open, and otherwise taken away. Pins and markers stay. Empty if nothing can be done.
std::optional<Map> withWallsReshaped(const Map &map, const Progress &progress);

} // namespace warren

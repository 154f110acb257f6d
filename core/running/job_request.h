#pragma once

// Turns a job into what the plugin gets.

#include "running/job.h"

namespace warren {

/// Throws if a value of the step is not accepted.
wire::Run requestFor(const Algorithm &algorithm, const Job &job);

/// As a generator or a filter sees them.
wire::Kinds kindsOf(const Map &map);
/// With these values, and counted from `origin`.
wire::Marker wireMarker(const Marker &marker, const Values &values, Point origin);
/// All of the map's, counted from the area's corner.
std::vector<wire::Marker> markersOf(const Map &map, const Rect &area);

/// The tiles that a window holds: its area and the margin.
Rect windowRect(const wire::Window &window);
/// Where a tile of the map lies in the window's memory.
std::size_t offsetOf(const wire::Window &window, Point tile);

} // namespace warren

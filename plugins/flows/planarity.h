#pragma once

#include "flows/plan.h"

namespace warren::plugins {

bool isPlanar(const Plan &plan);

/// The rooms at which links must cross, however they are drawn. Empty if the plan is planar.
std::vector<int> tangledRooms(const Plan &plan);

/// A place on a grid for each room of a planar plan, such that straight links do not cross.
std::vector<Point> planarDrawing(const Plan &plan);

} // namespace warren::plugins

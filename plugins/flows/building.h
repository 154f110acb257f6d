#pragma once

#include "flows/layout.h"

namespace warren::plugins {

/// Puts a layout on the map: tiles, gates, markers and rooms.
void build(Job &job, const Plan &plan, const std::vector<Role> &roles, const Layout &layout, Gauge gauge);

} // namespace warren::plugins

#pragma once

#include "flows/routing.h"

namespace warren::plugins {

/// Leaves each link of a room with many just one port there, so that they leave it in the order in which
/// their other rooms lie around it. Corridors that choose for themselves take very long to agree on that.
void fanOut(const Plan &plan, const std::vector<Placed> &rooms, Gauge gauge,
            std::vector<Connection> &connections);

} // namespace warren::plugins

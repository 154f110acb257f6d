#pragma once

#include "model/map.h"

#include <warren_plugin.h>

#include <vector>

namespace warren {

/// The record of one run, for replaying it.
struct Trace {
    /// The label of the algorithm.
    Text label;
    /// The tiles as the run began.
    TileGrid before;
    Mask writable;
    /// Checked, and in map coordinates.
    std::vector<warren_event> events;
    /// The buffer was full, so the events end before the run did.
    bool truncated = false;
    /// Of a solver's world.
    int level = 0;
};

} // namespace warren

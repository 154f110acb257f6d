#pragma once

#include "analysis/keys.h"

namespace warren {

/// How the way to a goal is measured.
struct Movement {
    /// 4 or 8. A diagonal step costs the root of 2 times as much, and cuts no corner.
    int moves = 4;
    /// Whether a step costs what the tile entered costs, or 1.
    bool weighsTiles = false;
};

/// The cost to the nearest tile of each list of targets; empty where none can be reached.
using LegCosts = List<std::optional<double>>;
using CostOracle = std::function<LegCosts(Point from, const KindSet &open, const List<List<Point>> &targets)>;

/// An oracle that answers for all targets with one search. It refers to `map`.
CostOracle cheapestCosts(const Map &map, Movement movement, const Progress &progress);

/// Whether the map's walkable tiles are not all of one cost.
bool costsDiffer(const Map &map);

} // namespace warren

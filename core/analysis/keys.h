#pragma once

#include "analysis/bit_grid.h"
#include "model/map.h"

namespace warren {

/// Locked kinds whose key is held, by tile.
using KindSet = std::bitset<256>;

/// The kinds that can be entered with these keys.
TileTable<bool> passableKinds(const Map &map, const KindSet &open = {});

struct Key {
    Point position;
    Tile opens;
};

/// The key markers that open some kind of the palette.
List<Key> usefulKeys(const Map &map);

struct KeyOrder {
    /// What can be collected from the start, each kind once, in an order that works.
    List<Key> keys;
    KindSet open;
};

/// `given` is open from the outset.
KeyOrder collectKeys(const Map &map, const KindSet &given, const Progress &progress);

/// A stretch of a route, walked with one set of keys.
struct Leg {
    Point from;
    /// One key, or the goals.
    List<Point> targets;
    KindSet open = {};
    double cost = 0;
};

/// The cost to the nearest tile of each list of targets; empty where none can be reached.
using LegCosts = List<std::optional<double>>;
using CostOracle = std::function<LegCosts(Point from, const KindSet &open, const List<List<Point>> &targets)>;

/// The cheapest way to a goal, by way of the keys that it needs. The orders in which keys can be taken grow
/// exponentially, so past a budget (docs/checks.md) it settles for a way that works.
std::optional<List<Leg>> planLegs(const Map &map, Point start, const List<Point> &goals,
                                  const CostOracle &oracle);

/// The fewest four-way steps from the start to a goal, keys included.
std::optional<List<Leg>> shortestLegs(const Map &map, const Progress &progress);

} // namespace warren

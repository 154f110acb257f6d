#pragma once

#include "analysis/leg_costs.h"
#include "analysis/play/plays.h"

namespace warren {

/// A stretch of a route.
struct Leg {
    enum class Means {
        /// Over tiles that any solver understands, with one set of keys.
        Walk,
        /// One step onto or off a barrier.
        Step,
        Stairs
    };

    Means means = Means::Walk;
    Place from = {}, to = {};
    /// Of a walk: `to`, or all the goals of the level, of which `to` is any.
    List<Point> targets = {};
    KindSet open = {};
    double cost = 0;
    /// At its end: indices into Mechanics::pickups, and whether it opens a door.
    List<int> taken = {};
    bool opensDoor = false;
};

struct Route {
    /// The first is a step that stays on the start.
    List<Leg> legs;
    /// By level, the maps that its walks are on. What a route takes step by step cannot be walked on there.
    List<Map> walks = {};
    /// Past a budget (docs/checks.md) a search settles for a way that works.
    bool isShortest = true;

    double cost() const;
};

struct RouteOptions {
    Movement movement = {};
    /// In place of cheapestCosts, for a plain world. It gets one of Route::walks.
    std::function<CostOracle(const Map &)> oracleFor = {};
    /// The route ends where the game can no longer be won, and not at a goal.
    bool getsStuck = false;
    /// These two save work where the caller has them. To get stuck, the plays must not take all.
    const AreaGraph *graph = nullptr;
    Plays *plays = nullptr;
};

/// The cheapest way from the start to a goal, by way of the keys that it needs.
std::optional<Route> planRoute(const Mechanics &mechanics, const RouteOptions &options,
                               const Progress &progress);

/// Every tile of a route under four-way movement, from its start on.
List<Place> tilesOfRoute(const Route &route, const Progress &progress);

} // namespace warren

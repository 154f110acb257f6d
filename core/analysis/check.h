#pragma once

#include "analysis/keys.h"
#include "analysis/metrics.h"
#include "analysis/problem.h"

namespace warren {

struct Report {
    /// A noisy map can have millions of problems; the metrics count them all.
    static constexpr int mostOfAType = 100;

    Metrics metrics;
    /// The gravest first.
    List<Problem> problems = {};
    /// It joins the problems where a requirement of the first level forbids it.
    List<Problem> advice = {};
    /// Along the way that `solution` measures. Empty where that needs no key, gate or stairs.
    List<Milestone> order = {};
    /// See Mechanics::isPlain.
    bool isPlain = true;
};

/// Throws past limits::gateTiles.
Report check(const World &world, const Progress &progress = {});
inline Report check(const Map &map, const Progress &progress = {}) {
    return check(loneWorld(map), progress);
}

/// What a player can get to on one level.
struct Reach {
    /// The level, as Mechanics::Stage has it.
    Map ground;
    /// The locked kinds that can be opened.
    KindSet open;
    /// Empty where there is no start to stand on.
    std::optional<BitGrid> tiles = {};
};
Reach reachOf(const World &world, int level, const Progress &progress);

/// The tiles of its level that a problem is about.
Mask problemTiles(const World &world, const Problem &problem, const Progress &progress = {});

} // namespace warren

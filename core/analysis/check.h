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
    List<Problem> problems;
    /// The keys that can be collected, in an order that works.
    List<Key> keys;
};

Report check(const Map &map, const Progress &progress = {});

/// The tiles that a problem is about.
Mask problemTiles(const Map &map, const Problem &problem, const Progress &progress = {});

} // namespace warren

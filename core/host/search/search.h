#pragma once

#include "analysis/metrics.h"
#include "host/worker/host.h"
#include "platform/qt.h"
#include "running/roll.h"

namespace warren {

struct SearchOptions {
    /// Both ends are tried.
    Seed first = 0, last = 0;
    List<Requirement> requirements = {};
    /// Orders the hits by this metric, and not by seed. Those without a value for it are left out.
    Text best = {};
    bool lowestFirst = false;
    /// The most hits to return; 0 for all.
    qint64 limit = 0;
    /// As in RollOptions.
    QString region = {};
    bool rooms = false;
    /// 0 for one a core. The result does not depend on it.
    int threads = 0;
    Progress progress = {};
};

struct SearchHit {
    Seed seed;
    Metrics metrics;
};

/// Both are called on the searching thread.
struct SearchObserver {
    /// In the final order. Without `best`, as soon as each is certain.
    std::function<void(const SearchHit &)> hit;
    /// A seed on which a plugin failed, in seed order. The search goes on.
    std::function<void(Seed, const QString &message)> failure;
};

/// Rolls the recipe with each seed, and reports those whose map meets the requirements.
void searchSeeds(const Host &host, const Map &map, const Recipe &recipe, const Mask &selection,
                 const SearchOptions &options, const SearchObserver &observer);

} // namespace warren

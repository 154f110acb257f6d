// Whether a world keeps to what its designer intends.
#pragma once

#include "analysis/check.h"
#include "analysis/play/plays.h"

namespace warren {

/// The markers that must be passed, or must come in an order. A graph must watch them.
List<Links::Target> markersWithIntent(const World &world);

/// Adds the advice, and counts it in the metrics. `isReached` tells by node what the player can get to.
void advise(Report &report, const Mechanics &mechanics, const AreaGraph &graph,
            const List<Links::Target> &watched, const std::vector<bool> &isReached, const Progress &progress);

/// For a world that is too large to advise on.
void leaveAdviceUndecided(Metrics &metrics);

} // namespace warren

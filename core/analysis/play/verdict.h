// What the ways of playing a world say of it as a whole.
#pragma once

#include "analysis/check.h"
#include "analysis/play/mechanics.h"

namespace warren {

/// For a plain world, whose report already tells whether it can be won with every key that can be had: adds
/// the route by way of the keys, if `needsKeys`, and the advice.
void judgePlainWorld(Report &report, const Mechanics &mechanics, bool needsKeys, const Progress &progress);

/// For any other: whether it can be won and how, whether the player can get stuck, and the advice. Returns
/// the same as reachesOf.
List<Reach> judgeWorld(Report &report, const Mechanics &mechanics, const Progress &progress);

/// By level. Where the search runs out of budget, all that is joined to the start counts.
List<Reach> reachesOf(const Mechanics &mechanics, const Progress &progress);

} // namespace warren

#pragma once

#include "flows/routing.h"

namespace warren::plugins {

/// Where everything of a plan lies.
struct Layout {
    std::vector<Placed> rooms;
    /// For each link: its corridor or, between rooms that touch, just its door as the port `from`. After them
    /// come the corridors to floor that was there before.
    std::vector<Corridor> corridors = {};
    /// How many stretches of that floor have none.
    int unjoined = 0;
};

/// Lays the plan out and builds it. Throws BadInput, naming the rooms at fault, if it cannot.
void layOut(Job &job, const Plan &plan, int effort);

/// The parameters that layOut reads.
Params layoutParams(bool turns);
/// Declares what layOut needs of the host.
Algorithm withLayoutNeeds(const Algorithm &algorithm);

} // namespace warren::plugins

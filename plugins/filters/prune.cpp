#include "common/dead_ends.h"

namespace warren::plugins {
namespace {

void runPrune(Job &job) {
    Corridors corridors(job);
    const double amount = job.real("amount");
    for (const Point deadEnd : corridors.deadEnds()) {
        if (job.random.chance(amount))
            retreat(corridors, deadEnd);
    }
}

} // namespace

Algorithm prune() {
    return filter<runPrune>(
        "prune", "Prune",
        "Fills dead ends back to their junctions, except those that lead to a marker or a locked door.",
        Params{realParam("amount", "Amount", "The share of dead ends to fill.", "1")} + corridorsParams());
}

} // namespace warren::plugins

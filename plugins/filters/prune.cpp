#include "common/dead_ends.h"

namespace warren::plugins {
namespace {

void runPrune(Job &job) {
    TileGround ground(job, job.tile("wall"));
    const double amount = job.real("amount");
    for (const Point deadEnd : findDeadEnds(job)) {
        if (job.random.chance(amount))
            retreat(ground, deadEnd);
    }
}

} // namespace

Algorithm prune() {
    return filter<runPrune>(
        "prune", "Prune",
        "Fills dead ends back to their junctions, except those that lead to a marker or a locked door.",
        {realParam("amount", "Amount", "The share of dead ends to fill.", "1"), wallParam()});
}

} // namespace warren::plugins

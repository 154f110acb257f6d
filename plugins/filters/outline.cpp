#include "common/walls.h"

namespace warren::plugins {
namespace {

void runOutline(Job &job) {
    outlineFloors(job, job.tile("outside"), job.tile("wall"));
}

} // namespace

Algorithm outline() {
    return filter<runOutline>(
        "outline", "Outline", "Builds walls around whatever is walkable.",
        {wallParam(), tileParam("outside", "Outside", "The tile that walls may be built on.", "nothing")});
}

} // namespace warren::plugins

#include "common/walls.h"

namespace warren::plugins {
namespace {

void runHollow(Job &job) {
    hollowWalls(job, job.tile("wall"), WARREN_TILE_NOTHING);
}

} // namespace

Algorithm hollow() {
    return filter<runHollow>("hollow", "Hollow", "Turns walls that touch no walkable tile into nothing.",
                             {tileParam("wall", "Wall", "The tile to remove where it is buried.", "wall")});
}

} // namespace warren::plugins

#pragma once

#include "common/basics.h"

namespace warren::plugins {

/// Spreads breadth first from the seeds over the area. `enter(tile, distance)` hears of each seed, and of
/// each neighbour of a tile that was entered. It returns whether to enter, and must refuse a second time.
template <typename Enter>
void flood(Job &job, const std::vector<Point> &seeds, Enter enter) {
    const Rect area = areaOf(job);
    std::vector<Point> wave, nextWave;
    std::copy_if(seeds.begin(), seeds.end(), std::back_inserter(wave),
                 [&](Point seed) { return enter(seed, 0); });
    for (int distance = 1; !wave.empty(); wave.swap(nextWave), nextWave.clear(), ++distance) {
        for (const Point tile : wave) {
            job.tick();
            for (const Point side : sides) {
                if (area.contains(tile + side) && enter(tile + side, distance))
                    nextWave.push_back(tile + side);
            }
        }
    }
}

} // namespace warren::plugins

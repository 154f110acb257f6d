#include "common/markers.h"

namespace warren::plugins {
namespace {

void runKeepLargest(Job &job) {
    const uint8_t wall = solidTile(job, "wall");
    const Components areas = walkableComponents(job, Scope::Window);
    // An area with a fixed tile may be part of something larger, and must not be cut.
    std::vector<bool> stays(areas.count()), selected(areas.count());
    for (const Run &run : areas.runs()) {
        job.tick();
        for (int x = run.left; x < run.right; ++x)
            (job.writable(x, run.y) ? selected : stays)[run.component] = true;
    }
    int largest = -1;
    for (int area = 0; area < areas.count(); ++area) {
        if (selected[area] && (largest < 0 || areas.size(area) > areas.size(largest)))
            largest = area;
    }

    const std::vector<uint32_t> markers = markersOnGround(job);
    for (const Run &run : areas.runs()) {
        job.tick();
        if (run.component == largest || stays[run.component])
            continue;
        for (int x = run.left; x < run.right; ++x)
            job.set(x, run.y, wall);
        job.step();
    }
    rescueMarkers(job, markers, WARREN_TILE_FLOOR);
}

} // namespace

Algorithm keepLargest() {
    return filter<runKeepLargest>(
        "keep-largest", "Keep largest",
        "Fills in all walkable areas but the largest, and those that reach a pin or lead out of the selection.",
        {wallParam()});
}

} // namespace warren::plugins

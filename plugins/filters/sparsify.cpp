#include "common/dead_ends.h"

namespace warren::plugins {
namespace {

void runSparsify(Job &job) {
    Corridors corridors(job);
    std::vector<Point> ends = corridors.deadEnds(), shortened;
    for (int left = job.integer("length"); left > 0 && !ends.empty(); --left) {
        for (const Point place : ends) {
            if (const unsigned exits = corridors.exits(place))
                shortened.push_back(corridors.fill(place, std::countr_zero(exits)));
        }
        ends = std::exchange(shortened, {});
    }
}

} // namespace

Algorithm sparsify() {
    return filter<runSparsify>(
        "sparsify", "Sparsify", "Shortens every dead end, which leaves solid rock between the corridors.",
        Params{integerParam("length", "Length", "The number of tiles to take off each dead end.", "8", 1,
                            100000)} +
            corridorsParams());
}

} // namespace warren::plugins

#pragma once

#include "common/basics.h"

namespace warren::plugins {

/// Carves depth first from a fresh cell until no fresh cell is in reach. `choose(directions, last)`
/// picks the next direction, where `last` is the previous one or -1; `entered(cell)` hears of each cell.
template <typename Choose, typename Entered>
void carveDepthFirst(Job &job, Lattice &lattice, int cell, Choose choose, Entered entered) {
    std::vector<uint8_t> stack; // The directions taken: a quarter of the size of the cells passed.
    const bool traced = job->trace != nullptr;
    int last = -1;
    lattice.open(cell);
    entered(cell);
    for (;;) {
        if (const unsigned fresh = lattice.freshNeighbours(cell)) {
            if (traced)
                lattice.mark(cell, WARREN_MARK_FRONTIER);
            last = choose(fresh, last);
            stack.push_back(uint8_t(last));
            cell = lattice.carve(cell, last);
            entered(cell);
            job.tick(lattice.count);
        } else {
            if (traced)
                lattice.mark(cell, WARREN_MARK_NONE);
            if (stack.empty())
                return;
            cell -= lattice.steps[stack.back()];
            stack.pop_back();
            last = -1;
        }
        if (traced) {
            lattice.mark(cell, WARREN_MARK_CURRENT);
            job.step();
        }
    }
}

} // namespace warren::plugins

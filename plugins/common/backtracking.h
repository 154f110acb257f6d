#pragma once

#include "common/hot_loop.h"

#include <memory>

namespace warren::plugins {

/// Carves depth first from a fresh cell until no fresh cell is in reach. `choose(random, directions, last)`
/// picks the next direction, where `last` is the previous one or -1; `entered(cell)` hears of each cell.
class Backtracker {
public:
    Backtracker(Job &job, Lattice &lattice)
        : m_job(job), m_lattice(lattice), m_stack(new uint8_t[lattice.count]) {}

    template <typename Choose, typename Entered>
    void carve(int cell, Choose choose, Entered entered) {
        withHotCopies(m_job, m_lattice, [&](LatticeView &lattice, Random &random) {
            uint8_t *const bottom = m_stack.get(), *top = bottom;
            unsigned carved = m_carved;
            lattice.open(cell);
            entered(cell);
            for (int at = cell, last = -1;;) {
                if (const unsigned fresh = lattice.freshNeighbours(at)) {
                    lattice.mark(at, WARREN_MARK_FRONTIER);
                    *top++ = last = choose(random, fresh, last);
                    at = lattice.carve(at, last);
                    entered(at);
                    if (++carved % 65536 == 0)
                        m_job.progress(double(carved) / lattice.count);
                } else {
                    lattice.mark(at, WARREN_MARK_NONE);
                    if (top == bottom)
                        break;
                    at -= lattice.steps[*--top];
                    last = -1;
                }
                lattice.showStep(at);
            }
            m_carved = carved;
        });
    }

private:
    Job &m_job;
    Lattice &m_lattice;
    std::unique_ptr<uint8_t[]> m_stack; // The directions taken. Pages that it never reaches cost nothing.
    unsigned m_carved = 0;
};

} // namespace warren::plugins

#pragma once

#include "flows/casting.h"

namespace warren::plugins {

/// Where rooms and corridors may go: the part of the area that a layout can need, and which of its tiles may
/// become floor and leave other floor its walls.
class Ground {
public:
    /// It reaches about `side` tiles each way.
    Ground(Job &job, int side, int wallThickness);

    Rect bounds() const { return m_bounds; }
    /// How many of the tiles may not become floor. Takes any rectangle.
    int closedIn(Rect tiles) const {
        const Rect part = tiles & m_bounds;
        const int beyond = tiles.width * tiles.height - part.width * part.height;
        if (part.isEmpty())
            return beyond;
        return beyond + m_sums[{part.right(), part.bottom()}] - m_sums[{part.x, part.bottom()}] -
               m_sums[{part.right(), part.y}] + m_sums[part.corner()];
    }
    /// The same of a room's inside.
    int closedUnder(Placed room) const {
        if (closedIn(room.bounds().grown(-1)) == 0)
            return 0;
        int count = 0;
        for (const Rect run : room.shape->insideRuns)
            count += closedIn(run.moved(room.at));
        return count;
    }
    int openCount() const { return m_bounds.width * m_bounds.height - closedIn(m_bounds); }

private:
    Rect m_bounds;
    /// The closed tiles above and to the left.
    Patch<int> m_sums;
};

} // namespace warren::plugins

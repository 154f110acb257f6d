#include "solvers/walkers/walk.h"

namespace warren::plugins {
namespace {

const char *markPassages(Walk &walk) {
    TileArray<std::array<uint8_t, 2>> passages(walk.job); // Those to the east and the south of each tile.
    const auto marks = [&](int direction) -> uint8_t & {
        return passages[direction < 2 ? walk.position() : walk.position() + sides[direction]][direction % 2];
    };
    for (bool metOwnTrail = false; !walk.arrived();) {
        int way = turned(walk.facing(), Back);
        if (!metOwnTrail) {
            int fewest = 2;
            for (const Turn turn : {Ahead, Right, Left, Back}) {
                if (const int direction = turned(walk.facing(), turn);
                    walk.canGo(direction) && marks(direction) < fewest) {
                    way = direction;
                    fewest = marks(direction);
                }
            }
            if (fewest == 2)
                break;
        }
        metOwnTrail = ++marks(way) == 1 && walk.known(walk.position() + sides[way]) == Walk::Known::Visited;
        walk.go(way);
    }
    return noWayLeft;
}

} // namespace

Algorithm tremaux() {
    return walker<markPassages>(
        "tremaux", "Trémaux",
        "Marks each passage that it takes and takes none more than twice, so it finds any goal that can be reached.");
}

} // namespace warren::plugins

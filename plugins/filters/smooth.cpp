#include "common/markers.h"
#include "common/walls.h"

namespace warren::plugins {
namespace {

/// The commonest kind around a tile that is walkable or solid as asked. Doors and `nothing` do not spread.
uint8_t commonestAround(const Job &job, Point tile, bool walkable, uint8_t fallback) {
    std::array<uint8_t, 8> kinds{};
    std::transform(around.begin(), around.end(), kinds.begin(),
                   [&](Point offset) { return job.at(tile.x + offset.x, tile.y + offset.y); });
    uint8_t best = fallback;
    ptrdiff_t most = 0;
    for (const uint8_t kind : kinds) {
        const bool spreads = kind != WARREN_TILE_NOTHING && kind != WARREN_TILE_DOOR &&
                             !(job->traits[kind].flags & WARREN_TRAIT_LOCKED);
        const ptrdiff_t count = std::ranges::count(kinds, kind);
        if (spreads && isWalkableKind(job, kind) == walkable && count > most) {
            best = kind;
            most = count;
        }
    }
    return best;
}

/// The writable tiles that differ, in being walkable, from most of the nine around them.
std::vector<Point> outvotedTiles(Job &job) {
    std::vector<Point> found;
    forEachTile(job, [&](int x, int y) {
        int open = job.walkable(x, y);
        for (const Point offset : around)
            open += job.walkable(x + offset.x, y + offset.y);
        if ((open >= 5) != job.walkable(x, y) && job.writable(x, y))
            found.emplace_back(x, y);
    });
    return found;
}

void runSmooth(Job &job) {
    const uint8_t wall = solidTile(job, "wall"), floor = walkableTile(job, "floor");
    const bool keepWays = job.boolean("keep_ways");
    const MarkedTiles marked(job);
    for (int round = job.integer("rounds"); round > 0; --round) {
        for (const Point tile : outvotedTiles(job)) {
            job.tick();
            if (job.locked(tile.x, tile.y) || besideLock(job, tile) || (keepWays && waysInto(job, tile) > 1))
                continue;
            if (job.walkable(tile.x, tile.y)) {
                if (!marked.contains(tile))
                    job.set(tile.x, tile.y, commonestAround(job, tile, false, wall));
            } else if (job.canOpen(tile.x, tile.y) && walkableSides(job, tile) != 0) {
                job.set(tile.x, tile.y, commonestAround(job, tile, true, floor));
                wallIn(job, tile, wall);
            }
        }
        job.step();
    }
}

} // namespace

Algorithm smooth() {
    return filter<runSmooth>("smooth", "Smooth",
                             "Rounds off ragged walls by making each tile like most of its neighbours.",
                             {integerParam("rounds", "Rounds", "How often to smooth.", "2", 1, 20),
                              booleanParam("keep_ways", "Keep the ways",
                                           "Neither closes a passage nor breaks through a wall.", true),
                              wallParam(), floorParam()});
}

} // namespace warren::plugins

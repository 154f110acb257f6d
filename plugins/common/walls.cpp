#include "common/walls.h"

#include "common/components.h"

namespace warren::plugins {

void hollowWalls(Job &job, uint8_t wall, uint8_t outside) {
    const int width = job->width;
    std::vector<uint8_t> above(width + 2), here(width + 2), below(width + 2), near(width + 2);
    readWalkable(job, -1, -1, width + 2, here.data());
    readWalkable(job, -1, 0, width + 2, below.data());
    for (int y = 0; y < job->height; ++y) {
        if (y % 64 == 63)
            job.keepAlive();
        above.swap(here);
        here.swap(below);
        readWalkable(job, -1, y + 1, width + 2, below.data());
        const uint8_t *first = above.data(), *second = here.data(), *third = below.data();
        uint8_t *columns = near.data();
        for (int x = 0; x < width + 2; ++x)
            columns[x] = first[x] | second[x] | third[x];

        uint8_t *tiles = job->tiles + ptrdiff_t(y) * job->stride;
        const auto buried = [=](int x) {
            return (tiles[x] == wall) & ((columns[x] | columns[x + 1] | columns[x + 2]) == 0);
        };
        if (job->mask || job->trace) {
            for (int x = 0; x < width; ++x) {
                if (buried(x))
                    job.set(x, y, outside);
            }
            job.step();
        } else {
            for (int x = 0; x < width; ++x)
                tiles[x] = buried(x) ? outside : tiles[x];
        }
    }
}

void wallIn(Job &job, Point tile, uint8_t wall) {
    for (const Point offset : around) {
        const Point near = tile + offset;
        if (job.at(near.x, near.y) == WARREN_TILE_NOTHING)
            job.set(near.x, near.y, wall);
    }
}

void outlineFloors(Job &job, uint8_t outside, uint8_t wall) {
    // Walls that are walkable would otherwise be outlined in their turn.
    std::vector<Point> outline;
    forEachTile(job, [&](int x, int y) {
        if (job.at(x, y) == outside && job.writable(x, y) && touchesFloor(job, {x, y}))
            outline.emplace_back(x, y);
    });
    for (const Point tile : outline) {
        job.set(tile.x, tile.y, wall);
        job.step();
    }
}

bool touchesNothing(const Job &job, Point tile) {
    return std::any_of(around.begin(), around.end(), [&](Point offset) {
        return job.at(tile.x + offset.x, tile.y + offset.y) == WARREN_TILE_NOTHING;
    });
}

bool wouldLeak(const Job &job, Point tile) {
    return !job.canOpen(tile.x, tile.y) && std::any_of(around.begin(), around.end(), [&](Point offset) {
        const Point near = tile + offset;
        return job.onMap(near.x, near.y) && !job.writable(near.x, near.y) &&
               job.at(near.x, near.y) == WARREN_TILE_NOTHING;
    });
}

bool touchesFloor(const Job &job, Point tile) {
    return std::any_of(around.begin(), around.end(),
                       [&](Point offset) { return isFree(job, tile + offset); });
}

bool besideLock(const Job &job, Point tile) {
    return std::any_of(sides.begin(), sides.end(),
                       [&](Point side) { return job.locked(tile.x + side.x, tile.y + side.y); });
}

int waysInto(const Job &job, Point tile) {
    const unsigned open = walkableSides(job, tile);
    int joins = 0;
    for (int side = 0; side < 4; ++side) {
        const Point corner = tile + around[4 + side];
        joins += (open >> side & open >> (side + 1) % 4 & 1) && job.walkable(corner.x, corner.y);
    }
    return joins == 4 ? 1 : std::popcount(open) - joins;
}

} // namespace warren::plugins

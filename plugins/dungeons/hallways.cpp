#include "dungeons/hallways.h"
#include "common/markers.h"
#include "common/tunnels.h"
#include "common/walls.h"

namespace warren::plugins {
namespace {

/// A row or column from `first` up to `end`. It spares the outer ones where it can, since a hallway in line
/// with a wall blurs the room's corner.
int laneBetween(Job &job, int first, int end) {
    return job.random.between(first + (end - first > 1), end - 1 - (end - first > 2));
}

} // namespace

void digHallway(Job &job, const Site &site, const Room &from, const Room &to, int width) {
    const Rect a = from.cells, b = to.cells;
    const Point first = a.centre(), last = b.centre();
    std::array<Point, 4> corners{first, Point(first.x, last.y), last, last};
    if (const int top = std::max(a.y, b.y), bottom = std::min(a.bottom(), b.bottom()); top < bottom) {
        const int row = laneBetween(job, top, bottom);
        corners = {first, {first.x, row}, {last.x, row}, last};
    } else if (const int left = std::max(a.x, b.x), right = std::min(a.right(), b.right()); left < right) {
        const int column = laneBetween(job, left, right);
        corners = {first, {column, first.y}, {column, last.y}, last};
    } else if (job.random.chance(0.5)) {
        corners[1] = {last.x, first.y};
    }

    std::array<Rect, 3> legs;
    for (size_t i = 0; i < legs.size(); ++i) {
        const Point p = corners[i], q = corners[i + 1];
        legs[i] = {site.left + std::min(p.x, q.x) * site.pitch, site.top + std::min(p.y, q.y) * site.pitch,
                   std::abs(p.x - q.x) * site.pitch + width, std::abs(p.y - q.y) * site.pitch + width};
        if (!site.isClear(legs[i]))
            return;
    }
    for (const Rect leg : legs) {
        for (int y = leg.y; y < leg.bottom(); ++y) {
            for (int x = leg.x; x < leg.right(); ++x)
                job.set(x, y, site.floor);
        }
    }
    job.step();
    job.tick();
}

void finishRooms(Job &job, const Site &site, std::vector<Room> &rooms) {
    const uint8_t wall = job.tile("wall");
    const bool plain = !job->mask && job.has(WARREN_JOB_WHOLE_MAP);
    if (site.isThick()) {
        growRooms(job, site, rooms);
        site.joinAndRemoveSlivers();
    } else if (!plain) {
        joinAreas(job, generatorScope(job), {site.floor, wall, site.corridor});
    }
    hollowWalls(job, wall, job.tile("outside"));
    if (rooms.empty())
        warnOfNoRoom(job);
    if (!plain || rooms.size() < 2) {
        placeEndsOnLargestPiece(job);
        return;
    }
    const auto [first, last] =
        std::minmax_element(rooms.begin(), rooms.end(), [](const Room &a, const Room &b) {
            return a.cells.x + a.cells.y < b.cells.x + b.cells.y;
        });
    placeEnds(job, first->tiles.centre(), last->tiles.centre());
}

} // namespace warren::plugins

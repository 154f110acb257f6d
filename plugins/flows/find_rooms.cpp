#include "common/disjoint_sets.h"
#include "common/host_rooms.h"
#include "common/tile_array.h"

#include <map>

namespace warren::plugins {
namespace {

/// A step to the side, in the units of `clearances`. A diagonal one is 4.
constexpr int sideStep = 3;

/// For each tile that may be a room's, how far it is from the nearest that may not.
TileArray<uint16_t> clearances(Job &job) {
    TileArray<uint16_t> clearance(job);
    forEachTile(job, [&](int x, int y) {
        clearance[Point(x, y)] = isFree(job, {x, y}) && job.at(x, y) != WARREN_TILE_DOOR ? UINT16_MAX : 0;
    });
    for (const MapRoom &room : roomsOnMap(job)) {
        (room.floor.bounds() & areaOf(job)).forEach([&](Point tile) {
            clearance[tile] = room.floor[tile] ? 0 : clearance[tile];
        });
    }
    for (const int way : {1, -1}) {
        forEachTile(job, [&](int x, int y) {
            const Point tile = way > 0 ? Point(x, y) : Point(job->width - 1 - x, job->height - 1 - y);
            const auto from = [&](int right, int down) {
                return int(clearance[tile + Point(right, down) * way]);
            };
            clearance[tile] = uint16_t(std::min({from(0, 0), from(-1, 0) + sideStep, from(0, -1) + sideStep,
                                                 from(-1, -1) + sideStep + 1, from(1, -1) + sideStep + 1}));
        });
    }
    return clearance;
}

/// Floods from the most open places down. Two basins that meet stay two rooms if the gap between them is
/// narrow beside the smaller.
void runFindRooms(Job &job) {
    const TileArray<uint16_t> clearance = clearances(job);
    const double narrow = job.real("chokepoints");
    std::map<int, std::vector<Point>, std::greater<>> levels;
    forEachTile(job, [&](int x, int y) {
        // Such a tile has floor all around it, which no corridor of one or two tiles has.
        if (const int level = clearance[Point(x, y)]; level > sideStep + 1)
            levels[level].emplace_back(x, y);
    });
    TileArray<int> basins(job);
    DisjointSets joined(1);
    std::vector<int> peaks{0};
    for (const auto &[level, tiles] : levels) {
        for (const Point tile : tiles) {
            job.tick();
            int own = 0;
            for (const Point step : around) {
                const int other = joined.find(basins[tile + step]);
                if (own != 0 && other != 0 && other != own &&
                    level >= narrow * std::min(peaks[own], peaks[other])) {
                    const int peak = std::max(peaks[own], peaks[other]);
                    peaks[own = joined.joinRoots(own, other)] = peak;
                }
                own = own ? own : other;
            }
            basins[tile] = own ? own : joined.add();
            peaks.resize(std::max<size_t>(peaks.size(), basins[tile] + 1), level);
        }
    }
    std::map<int, size_t> indices;
    std::vector<std::vector<Point>> floors;
    forEachTile(job, [&](int x, int y) {
        const Point tile(x, y);
        int basin = basins[tile];
        for (const Point step : around)
            basin = basin || !clearance[tile] ? basin : basins[tile + step];
        if (basin == 0)
            return;
        const size_t index = indices.try_emplace(joined.find(basin), floors.size()).first->second;
        floors.resize(std::max(floors.size(), index + 1));
        floors[index].push_back(tile);
    });
    std::erase_if(floors, [&](const std::vector<Point> &floor) {
        return std::ssize(floor) < job.integer("min_tiles") ||
               (job->mask &&
                std::ranges::none_of(floor, [&](Point tile) { return job.writable(tile.x, tile.y); }));
    });
    for (const std::vector<Point> &floor : floors) {
        Rect bounds;
        for (const Point tile : floor)
            bounds = bounds | Rect{tile.x, tile.y, 1, 1};
        MapRoom room{.floor = Patch<uint8_t>(bounds)};
        for (const Point tile : floor)
            room.floor[tile] = 1;
        room.addTo(job);
        job.keepAlive();
    }
}

} // namespace

Algorithm findRooms() {
    return filter<runFindRooms>(
               "find-rooms", "Find rooms",
               "Finds the rooms of a cave or a hand-made map, and changes no tile.",
               {realParam("chokepoints", "Chokepoints",
                          "A gap parts two rooms if it is narrower than this share of the smaller.", "0.75"),
                integerParam("min_tiles", "Smallest room", "The fewest tiles that make a room.", "9", 9,
                             10000)})
        .needing(WARREN_EXT_ROOMS);
}

} // namespace warren::plugins

#include "flows/borders.h"

#include "common/disjoint_sets.h"

namespace warren::plugins {
namespace {

std::vector<int> entrancesOf(const Plan &plan) {
    DisjointSets zones(plan.rooms.size());
    for (const PlannedLink &link : plan.links) {
        if (!link.isGate())
            zones.join(link.from, link.to);
    }
    const auto firstWith = [&](const char *tag) {
        return int(
            std::ranges::find_if(plan.rooms, [&](const PlannedRoom &room) { return holds(room.tags, tag); }) -
            plan.rooms.begin());
    };
    const bool areTagged = firstWith("entrance") < plan.size();
    const int start = firstWith("start") % plan.size();
    std::vector<int> entrances;
    for (int room = 0; room < plan.size(); ++room) {
        if (areTagged ? holds(plan.rooms[room].tags, "entrance") : zones.find(room) == zones.find(start))
            entrances.push_back(room);
    }
    std::erase_if(entrances, [&](int room) { return plan.rooms[room].loneTile.has_value(); });
    return entrances;
}

} // namespace

std::vector<std::vector<Port>> bordersOf(Job &job, const std::vector<Role> &roles, const Ground &ground,
                                         Gauge gauge) {
    if (job.has(WARREN_JOB_WHOLE_MAP) && !job->mask)
        return {};
    const Rect window = ground.bounds().grown(1);
    Patch<uint8_t> isOld(window);
    window.forEach([&](Point tile) { isOld[tile] = job.walkable(tile.x, tile.y); });
    for (const Role &role : roles) {
        for (const Rect run : role.keptAt ? role.shapes.front()->insideRuns : std::vector<Rect>())
            isOld.fill(run.moved(*role.keptAt), 0);
    }
    const auto isRim = [&](Point tile) {
        return isOld[tile] && std::ranges::any_of(around, [&](Point step) {
                   return job.writable(tile.x + step.x, tile.y + step.y);
               });
    };
    const Components stretches(job, window, [&](int y, uint8_t *row) {
        for (int i = 0; i < window.width; ++i)
            row[i] = isRim({window.x + i, y});
    });
    std::vector<std::vector<Port>> borders(size_t(stretches.count()));
    for (const Run &run : stretches.runs()) {
        for (Point tile(run.left, run.y); tile.x < run.right; ++tile.x) {
            for (int outward = 0; outward < 4; ++outward) {
                const Port port = portAt({tile + sides[outward], outward}, 1, gauge);
                if (job.writable(port.door.x, port.door.y) &&
                    ground.closedIn({port.square.x, port.square.y, gauge.width, gauge.width}) == 0)
                    borders[run.component].push_back(port);
            }
        }
    }
    std::erase_if(borders, [](const std::vector<Port> &ports) { return ports.empty(); });
    return borders;
}

int joinBorders(const Plan &plan, const std::vector<Placed> &rooms,
                const std::vector<std::vector<Port>> &borders, Gauge gauge, Router &router) {
    if (borders.empty())
        return 0;
    std::vector<Port> ways;
    for (const int room : entrancesOf(plan)) {
        const std::vector<Port> ports = portsOf(rooms[room], room, gauge);
        ways.insert(ways.end(), ports.begin(), ports.end());
    }
    std::vector<const std::vector<Port> *> waiting;
    std::ranges::transform(borders, std::back_inserter(waiting), [](const auto &border) { return &border; });
    const Point middle = ways.empty() ? Point() : ways.front().square;
    std::ranges::stable_sort(waiting, {},
                             [&](auto *border) { return manhattan(border->front().square, middle); });
    return int(std::ranges::count_if(waiting, [&](const std::vector<Port> *border) {
        if (!router.routeOne({ways, *border}))
            return true;
        // The next may branch off from it.
        for (const Point square : router.corridors().back().squares) {
            for (int outward = 0; outward < 4; ++outward)
                ways.push_back({.outward = outward, .square = square});
        }
        return false;
    }));
}

Plan withLoneEnds(const Job &job, Plan plan) {
    const Plan drawn = plan;
    for (const warren_marker *marker : std::span(job->markers, job->marker_count)) {
        const Point tile = marker->position;
        const std::string type = marker->type;
        const auto opens = [&](Point side) { return job.canOpen(tile.x + side.x, tile.y + side.y); };
        if ((type != "start" && type != "goal") || !areaOf(job).contains(tile) ||
            walkableSides(job, tile) != 0 || std::ranges::none_of(sides, opens))
            continue;
        plan.links.push_back({drawn.roomsOfEnd(type).front(), plan.size(), "open"});
        plan.rooms.push_back({.name = type, .loneTile = tile});
    }
    return plan;
}

} // namespace warren::plugins

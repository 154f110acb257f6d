#include "common/markers.h"

#include "common/walls.h"

#include <climits>

namespace warren::plugins {

NewMarker NewMarker::of(const warren_marker &marker) {
    NewMarker copy{marker.type, marker.name};
    for (const warren_property &property : std::span(marker.properties, marker.property_count))
        copy.properties.emplace_back(property.key, property.value);
    return copy;
}

void NewMarker::addTo(Job &job, Point position) const {
    std::vector<warren_property> list;
    list.reserve(properties.size());
    for (const auto &[key, value] : properties)
        list.push_back({key.c_str(), value.c_str()});
    const warren_marker marker{sizeof marker, uint32_t(list.size()), type.c_str(), name.c_str(), position,
                               list.data()};
    job->add_marker(job.raw(), &marker);
}

std::optional<uint32_t> findMarker(const Job &job, std::string_view type) {
    for (uint32_t i = 0; i < job->marker_count; ++i) {
        if (job->markers[i]->type == type)
            return i;
    }
    return std::nullopt;
}

MarkedTiles::MarkedTiles(const Job &job) {
    for (uint32_t i = 0; i < job->marker_count; ++i)
        add(job->markers[i]->position);
}

std::optional<Point> nearestTile(Job &job, Point from, const std::function<bool(Point)> &suits) {
    for (int distance = 1; distance < job->width + job->height; ++distance) {
        for (int side = 0; side < 4; ++side) {
            for (int i = 0; i < distance; ++i) {
                job.tick();
                const Point tile = from + sides[side] * (distance - i) + sides[(side + 1) % 4] * i;
                if (areaOf(job).contains(tile) && suits(tile))
                    return tile;
            }
        }
    }
    return std::nullopt;
}

std::vector<uint32_t> markersOnGround(const Job &job) {
    std::vector<uint32_t> found;
    for (uint32_t i = 0; i < job->marker_count; ++i) {
        const Point tile = job->markers[i]->position;
        if (job.writable(tile.x, tile.y) && job.walkable(tile.x, tile.y))
            found.push_back(i);
    }
    return found;
}

void rescueMarkers(Job &job, const std::vector<uint32_t> &markers, uint8_t floor) {
    MarkedTiles marked(job);
    for (const uint32_t marker : markers) {
        const Point from = job->markers[marker]->position;
        if (job.walkable(from.x, from.y))
            continue;
        const auto refuge = nearestTile(job, from, [&](Point tile) {
            return job.writable(tile.x, tile.y) && isFree(job, tile) && !marked.contains(tile);
        });
        if (refuge) {
            marked.add(*refuge);
            job->move_marker(job.raw(), marker, *refuge);
        } else {
            job.set(from.x, from.y, floor);
            wallIn(job, from, job.tile("wall"));
        }
    }
}

void placeEnds(Job &job, Point start, Point goal) {
    const bool wantsStart = job.has(WARREN_JOB_WANTS_START);
    const bool wantsGoal = job.has(WARREN_JOB_WANTS_GOAL);
    if (wantsStart != wantsGoal) {
        if (const auto other = findMarker(job, wantsStart ? "goal" : "start")) {
            const Point taken = job->markers[*other]->position;
            start = goal = manhattan(start, taken) > manhattan(goal, taken) ? start : goal;
        }
    }
    if (wantsStart)
        job.addMarker("start", start);
    if (wantsGoal)
        job.addMarker("goal", goal);
}

void placeEndsInCorners(Job &job) {
    const auto ground = [&](Point tile) { return isFree(job, tile); };
    const auto start = nearestTile(job, {-1, 0}, ground),
               goal = nearestTile(job, {job->width, job->height - 1}, ground);
    if (start && goal)
        placeEnds(job, *start, *goal);
}

void placeEndsOnLargestPiece(Job &job, int avoid) {
    if (!wantsEnds(job))
        return;
    const Components pieces = walkableComponents(job, Scope::Area);
    const int largest = pieces.largest();
    if (largest < 0)
        return;

    const auto penalty = [&](int x, int y) {
        return job.at(x, y) == avoid || job.locked(x, y) ? 1 << 20 : 0;
    };
    Point start, goal;
    int least = INT_MAX, most = INT_MIN;
    for (const Run &run : pieces.runs()) {
        if (run.component != largest)
            continue;
        for (int x = run.left; x < run.right && x + run.y < least; ++x) {
            if (const int score = x + run.y + penalty(x, run.y); score < least) {
                least = score;
                start = {x, run.y};
            }
        }
        for (int x = run.right - 1; x >= run.left && x + run.y > most; --x) {
            if (const int score = x + run.y - penalty(x, run.y); score > most) {
                most = score;
                goal = {x, run.y};
            }
        }
    }
    placeEnds(job, start, goal);
}

} // namespace warren::plugins

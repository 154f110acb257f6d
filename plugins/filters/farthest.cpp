#include "common/flood.h"
#include "common/markers.h"
#include "common/tile_array.h"

namespace warren::plugins {
namespace {

constexpr const char *keptIds[] = {"neither", "start", "goal", nullptr};

/// The writable tile that takes the most steps to reach without a key.
Point farthestFrom(Job &job, Point from) {
    TileArray<bool> reached(job);
    Point last = from;
    int shown = 0;
    flood(job, {from}, [&](Point tile, int distance) {
        if (!isFree(job, tile) || std::exchange(reached[tile], true))
            return false;
        if (job.writable(tile.x, tile.y))
            last = tile;
        if (std::exchange(shown, distance) != distance)
            job.step();
        job.mark(tile.x, tile.y, WARREN_MARK_VISITED);
        job.mark(tile.x, tile.y, WARREN_MARK_CURRENT);
        return true;
    });
    return last;
}

void putMarker(Job &job, const char *type, Point tile) {
    if (const auto marker = findMarker(job, type))
        job->move_marker(job.raw(), *marker, tile);
    else
        job.addMarker(type, tile);
}

std::optional<Point> tileOfLargestPiece(Job &job) {
    const Components pieces = unlockedComponents(job);
    std::optional<Point> best;
    int most = 0;
    for (const Run &run : pieces.runs()) {
        for (int x = run.left; x < run.right && pieces.size(run.component) > most; ++x) {
            if (job.writable(x, run.y)) {
                best = Point(x, run.y);
                most = pieces.size(run.component);
            }
        }
    }
    return best;
}

void runFarthest(Job &job) {
    if (const std::string kept = job.text("keep"); kept != "neither") {
        const auto marker = findMarker(job, kept);
        const Point from = marker ? Point(job->markers[*marker]->position) : Point(-1, -1);
        if (!areaOf(job).contains(from) || !isFree(job, from))
            return job.warn(kept == "start"
                                ? "The area has no start on a walkable tile, so nothing was moved."
                                : "The area has no goal on a walkable tile, so nothing was moved.");
        return putMarker(job, kept == "start" ? "goal" : "start", farthestFrom(job, from));
    }
    const auto any = tileOfLargestPiece(job);
    if (!any)
        return job.warn("The area has no walkable tile, so nothing was moved.");
    // In a tree, the tile that is farthest from any tile is an end of a longest path.
    Point start = farthestFrom(job, *any), goal = farthestFrom(job, start);
    if (goal.x + goal.y < start.x + start.y)
        std::swap(start, goal);
    putMarker(job, "start", start);
    putMarker(job, "goal", goal);
}

} // namespace

Algorithm farthest() {
    return filter<runFarthest>(
        "farthest", "Farthest ends",
        "Puts the start and the goal far apart: in a perfect maze, as far as they can be.",
        {choiceParam("keep", "Keep in place", "The marker that stays where it is.", "neither", keptIds)});
}

} // namespace warren::plugins

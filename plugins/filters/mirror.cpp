#include "common/markers.h"
#include "common/tunnels.h"
#include "common/walls.h"

namespace warren::plugins {
namespace {

enum class Symmetry { LeftRight, TopBottom, Both, HalfTurn };
constexpr const char *symmetryIds[] = {"left-right", "top-bottom", "both", "half-turn", nullptr};

/// The first in reading order of the tiles that must be alike.
Point originalOf(const Job &job, Symmetry symmetry, Point tile) {
    const Point opposite(job->width - 1 - tile.x, job->height - 1 - tile.y);
    if (symmetry == Symmetry::HalfTurn)
        return std::pair(opposite.y, opposite.x) < std::pair(tile.y, tile.x) ? opposite : tile;
    return {symmetry == Symmetry::TopBottom ? tile.x : std::min(tile.x, opposite.x),
            symmetry == Symmetry::LeftRight ? tile.y : std::min(tile.y, opposite.y)};
}

bool isOnBorder(const Job &job, Point tile) {
    return !job.onMap(tile.x - 1, tile.y - 1) || !job.onMap(tile.x + 1, tile.y + 1);
}

bool hasLeaks(Job &job) {
    bool found = false;
    forEachTile(job, [&](int x, int y) {
        found =
            found || (job.at(x, y) == WARREN_TILE_NOTHING && job.writable(x, y) && touchesFloor(job, {x, y}));
    });
    return found;
}

/// Opens the images of all floor, where it may.
void openImages(Job &job, Symmetry symmetry, const TunnelStyle &style) {
    const auto match = [&](Point from, Point to) {
        if (isFree(job, from) && !job.walkable(to.x, to.y) && job.canOpen(to.x, to.y)) {
            job.set(to.x, to.y, job.at(from.x, from.y));
            wallIn(job, to, style.wall);
        }
    };
    forEachTile(job, [&](int x, int y) { match({x, y}, originalOf(job, symmetry, {x, y})); });
    forEachTile(job, [&](int x, int y) { match(originalOf(job, symmetry, {x, y}), {x, y}); });
    job.step();
}

void runMirror(Job &job) {
    const auto symmetry = Symmetry(job.integer("symmetry"));
    const TunnelStyle style{walkableTile(job, "floor"), solidTile(job, "wall")};
    const std::vector<uint32_t> markers = markersOnGround(job);
    const bool wasSealed = !hasLeaks(job);
    forEachTile(job, [&](int x, int y) {
        const Point original = originalOf(job, symmetry, {x, y});
        if (original != Point(x, y) && job.writable(x, y)) {
            const bool opensBorder = isOnBorder(job, {x, y}) && !isOnBorder(job, original);
            const bool leaks =
                isFree(job, original) && (opensBorder || (wasSealed && wouldLeak(job, {x, y})));
            job.set(x, y, leaks ? style.wall : job.at(original.x, original.y));
        }
        if (x == 0)
            job.step();
    });
    if (wasSealed)
        outlineFloors(job, WARREN_TILE_NOTHING, style.wall);
    rescueMarkers(job, markers, style.floor);
    if (!job.boolean("connected"))
        return;
    // Pinned floor and the tile under a stranded marker have no image yet, and that must be joined too.
    openImages(job, symmetry, style);
    joinAreas(job, Scope::Window, style);
    openImages(job, symmetry, style);
    // A pin may cut the image of a tunnel in two. Being joined counts for more than being symmetric.
    joinAreas(job, Scope::Window, style);
}

} // namespace

Algorithm mirror() {
    return filter<runMirror>(
               "mirror", "Mirror", "Makes the area symmetric by copying its left or top part over the rest.",
               {choiceParam("symmetry", "Symmetry", "Which parts become alike.", "left-right", symmetryIds),
                booleanParam("connected", "Join the parts",
                             "Digs symmetric tunnels until all areas are joined.", true),
                wallParam(), floorParam()})
        .withMargin(2);
}

} // namespace warren::plugins

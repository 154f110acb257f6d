#include "common/markers.h"
#include "common/walls.h"

namespace warren::plugins {
namespace {

/// The writable tiles of the kind `on` that chance picks, without those that hold a marker.
std::vector<Point> pickTiles(Job &job) {
    const uint8_t ground = job.tile("on");
    const double density = job.real("density");
    const MarkedTiles marked(job);
    std::vector<Point> picked;
    forEachTile(job, [&](int x, int y) {
        if (job.at(x, y) == ground && job.writable(x, y) && job.random.chance(density) &&
            !marked.contains({x, y}))
            picked.emplace_back(x, y);
    });
    return picked;
}

void scatterMarkers(Job &job, const std::string &type) {
    constexpr size_t mostMarkers = 10000;
    if (type.size() > WARREN_MAX_ID ||
        type.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_") !=
            std::string::npos)
        throw BadInput("The type of a marker must be 1 to 64 letters, digits, '-' and '_'.");
    const std::vector<Point> tiles = pickTiles(job);
    if (tiles.size() > mostMarkers)
        throw BadInput("That would add " + std::to_string(tiles.size()) + " markers, and the limit is " +
                       std::to_string(mostMarkers) + ". Lower the density.");
    for (const Point tile : tiles) {
        job.addMarker(type.c_str(), tile);
        job.mark(tile.x, tile.y, WARREN_MARK_PATH);
        job.step();
    }
}

void runScatter(Job &job) {
    if (const std::string type = job.text("marker"); !type.empty())
        return scatterMarkers(job, type);
    const uint8_t kind = job.tile("tile");
    const bool walkable = isWalkableKind(job, kind), keepWays = job.boolean("keep_ways");
    const bool opens = walkable && !isWalkableKind(job, job.tile("on"));
    const bool blocks = !walkable || job->traits[kind].flags & WARREN_TRAIT_LOCKED;
    for (const Point tile : pickTiles(job)) {
        job.tick();
        if (opens && (!job.canOpen(tile.x, tile.y) || touchesNothing(job, tile)))
            continue;
        const bool changesWays = opens || (blocks && job.walkable(tile.x, tile.y));
        if (keepWays && changesWays && (waysInto(job, tile) != 1 || besideLock(job, tile)))
            continue;
        job.set(tile.x, tile.y, kind);
        job.step();
    }
}

} // namespace

Algorithm scatter() {
    return filter<runScatter>(
        "scatter", "Scatter", "Sprinkles a tile, or markers, at random over another tile.",
        {tileParam("tile", "Tile", "The tile to scatter.", "flower"),
         tileParam("on", "On", "The tile to scatter it on.", "floor"),
         realParam("density", "Density", "The share of those tiles to change.", "0.05"),
         booleanParam("keep_ways", "Keep the ways", "Neither closes a passage nor breaks through a wall.",
                      true),
         textParam("marker", "Marker",
                   "Scatters markers of this type, such as monster, in place of the tile.", "")});
}

} // namespace warren::plugins

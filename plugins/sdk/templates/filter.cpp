// A filter changes the tiles that are there. This one opens walls that stand between two floors.
#include "warren_plugin.hpp"

using namespace warren::sdk;

namespace {

// A filter may look one tile beyond its area. Describe it `withMargin` to see further.
bool isThinWall(const Job &job, int x, int y) {
    const int across = job.walkable(x - 1, y) + job.walkable(x + 1, y);
    const int down = job.walkable(x, y - 1) + job.walkable(x, y + 1);
    return job.at(x, y) == WARREN_TILE_WALL && across + down == 2 && across != down;
}

// Throw BadInput for what the user can mend. Any other exception is reported as the plugin's failure.
void run(Job &job) {
    const double amount = job.real("amount");
    const uint8_t opening = job.tile("opening");
    for (int y = 0; y < job->height; ++y) {
        job.progress(double(y) / job->height); // Leaves `run` if the user has cancelled.
        for (int x = 0; x < job->width; ++x) {
            // canOpen spares pins, tiles outside the selection, and the level's outer wall.
            // Never rand() or <random>: a seed must give the same map anywhere.
            if (isThinWall(job, x, y) && job.canOpen(x, y) && job.random.chance(amount)) {
                job.set(x, y, opening);
                job.step(); // One frame of the editor's replay.
            }
        }
    }
}

} // namespace

const warren_plugin *warren_plugin_entry() {
    // The editor's form, the command line's help and the validation all come from these.
    const Params params{realParam("amount", "Amount", "The share of thin walls to open.", "0.2", 0, 1),
                        tileParam("opening", "Opening", "The tile that takes a wall's place.", "floor")};
    // Raise the revision whenever the same job gives another result.
    static const Library library(
        "my-plugin", "0.1",
        {filter<run>("my-plugin", nullptr, "Opens thin walls, which makes shortcuts.", params)
             .withRevision(1)});
    return library.descriptor();
}

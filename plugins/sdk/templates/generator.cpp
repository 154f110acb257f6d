// A generator fills an area from scratch. This one carves a maze, depth first.
#include "warren_plugin.hpp"

using namespace warren::sdk;

namespace {

void carveFrom(Job &job, Lattice &maze, int first) {
    const double straightness = job.real("straightness");
    std::vector<int> stack{first};
    int direction = WARREN_EAST;
    maze.open(first);
    while (!stack.empty()) {
        job.tick(2 * uint64_t(maze.count)); // Reports progress, and leaves `run` if the user has cancelled.
        const unsigned fresh = maze.freshNeighbours(stack.back());
        if (!fresh) {
            stack.pop_back();
            continue;
        }
        // Never rand() or <random>: a seed must give the same map anywhere.
        if (!(fresh >> direction & 1) || !job.random.chance(straightness))
            direction = job.random.direction(fresh);
        stack.push_back(maze.carve(stack.back(), direction));
        maze.showStep(stack.back()); // One frame of the editor's replay.
    }
}

// Throw BadInput for what the user can mend. Any other exception is reported as the plugin's failure.
void run(Job &job) {
    // The area begins as wall. A lattice lays cells over what may be changed, whatever its shape.
    Lattice maze(job, 1, 1, job.tile("floor"));
    for (int cell = 0; cell < maze.count; ++cell)
        if (maze.isFresh(cell))
            carveFrom(job, maze, cell);
    maze.draw(); // Warren adds a start and a goal where a generator places none.
}

} // namespace

const warren_plugin *warren_plugin_entry() {
    // The editor's form, the command line's help and the validation all come from these.
    const Params params{
        realParam("straightness", "Straightness", "The chance of going on ahead.", "0.6", 0, 1),
        tileParam("floor", "Floor", "The tile that corridors are made of.", "floor")};
    // Raise the revision whenever the same job gives another result.
    static const Library library(
        "my-plugin", "0.1",
        {generator<run>("my-plugin", nullptr, "Carves a maze whose corridors like to run straight.", params)
             .withRevision(1)});
    return library.descriptor();
}

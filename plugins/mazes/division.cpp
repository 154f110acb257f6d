#include "mazes/maze.h"

namespace warren::plugins {
namespace {

/// Division builds walls in an empty room, where other methods carve. The lattice has no posts between
/// its passages, so they are only shown: all of them end up as wall.
void showPost(Job &job, const Maze &maze, int cell, uint8_t kind) {
    if (!job->trace)
        return;
    const Point corner = Point(maze.position(cell)) + Point(maze.corridor, maze.corridor);
    const int side = maze.pitch - maze.corridor;
    for (int i = 0; i < side * side; ++i)
        warren_trace_event(job.raw(), WARREN_EVENT_SET, corner.x + i % side, corner.y + i / side, kind);
}

bool hasFreePost(const Job &job, const Maze &maze, int cell) {
    if (!job->trace || !maze.linked(cell, WARREN_EAST) || !maze.linked(cell, WARREN_SOUTH))
        return false;
    const Point corner = maze.position(cell);
    const int side = maze.pitch - maze.corridor;
    return warren_can_open_all(job.raw(), corner.x + maze.corridor, corner.y + maze.corridor, side, side);
}

void carveDivision(Job &job, Maze &maze) {
    const uint8_t wall = job.tile("wall");
    for (int cell = 0; cell < maze.count; ++cell) {
        job.tick();
        for (const int direction : {WARREN_EAST, WARREN_SOUTH}) {
            if (maze.linked(cell, direction))
                maze.carve(cell, direction);
        }
        if (hasFreePost(job, maze, cell))
            showPost(job, maze, cell, maze.floor);
    }

    std::vector<Rect> chambers{{0, 0, maze.columns, maze.rows}};
    while (!chambers.empty()) {
        const Rect chamber = chambers.back();
        chambers.pop_back();
        if (chamber.width < 2 || chamber.height < 2)
            continue;
        job.step();
        const bool upright =
            chamber.width == chamber.height ? job.random.chance(0.5) : chamber.width > chamber.height;
        const int across = upright ? WARREN_EAST : WARREN_SOUTH,
                  length = upright ? chamber.height : chamber.width;
        const int cut = job.random.between(1, (upright ? chamber.width : chamber.height) - 1);
        const int gap = job.random.below(length);
        int cell = maze.cellAt(chamber.x, chamber.y) + (cut - 1) * maze.steps[across];
        for (int i = 0; i < length; ++i, cell += maze.steps[across ^ 1]) {
            job.tick(2 * uint64_t(maze.count));
            if (i != gap && maze.linked(cell, across))
                maze.wallUp(cell, across, wall);
            if (i + 1 < length && hasFreePost(job, maze, cell))
                showPost(job, maze, cell, wall);
        }
        const auto [first, second] = chamber.split(upright, cut);
        chambers.push_back(second);
        chambers.push_back(first);
    }
    maze.joinTrees();
}

} // namespace

Algorithm division() {
    return mazeGenerator<carveDivision>(
        "division", "Recursive division",
        "Splits the area again and again by walls with one gap, which gives long, straight walls.");
}

} // namespace warren::plugins

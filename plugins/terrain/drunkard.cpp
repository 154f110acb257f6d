#include "common/markers.h"
#include "common/tile_array.h"
#include "common/tunnels.h"

namespace warren::plugins {
namespace {

/// A random place that the walker drifts toward, until it is there or has tried for long enough.
class Errand {
public:
    int directionFrom(Job &job, Point tile) {
        if (m_triesLeft-- == 0 || tile == m_place) {
            m_place = {job.random.below(job->width), job.random.below(job->height)};
            m_triesLeft = manhattan(tile, m_place);
        }
        const Point offset = m_place - tile;
        if (job.random.below(manhattan(tile, m_place)) < std::abs(offset.x))
            return offset.x > 0 ? WARREN_EAST : WARREN_WEST;
        return offset.y > 0 ? WARREN_SOUTH : WARREN_NORTH;
    }

private:
    Point m_place;
    int m_triesLeft = 0;
};

void runDrunkard(Job &job) {
    requireMapSize(job, 3);
    fillWithWall(job);
    enum State : uint8_t { Barred, Rock, Dug };
    TileArray<uint8_t> states(job);
    const Components pieces(job, areaOf(job), [&](int y, uint8_t *row) {
        readOpenable(job, y, row);
        std::copy_n(row, job->width, states.row(y));
    });
    const uint8_t floor = job.tile("floor");
    const double momentum = job.real("momentum"), coverage = job.real("coverage"), drift = job.real("drift");

    std::vector<int> passed(pieces.count());
    for (const Run &run : pieces.runs()) {
        // Each piece has one walker, who sets out from the run that holds the piece's middle tile.
        const int size = pieces.size(run.component), before = passed[run.component];
        passed[run.component] += run.right - run.left;
        if (before > size / 2 || passed[run.component] <= size / 2)
            continue;
        Point tile((run.left + run.right) / 2, run.y);
        int direction = job.random.direction();
        Errand errand;
        const int wanted = std::max(1, int(coverage * size));
        for (int dug = 0; dug < wanted;) {
            job.tick();
            if (states[tile] == Rock) {
                states[tile] = Dug;
                job.set(tile.x, tile.y, floor);
                if (++dug % 4096 == 0)
                    job.progress(double(dug) / wanted);
            }
            job.mark(tile.x, tile.y, WARREN_MARK_CURRENT);
            job.step();
            if (job.random.chance(drift))
                direction = errand.directionFrom(job, tile);
            else if (!job.random.chance(momentum))
                direction = job.random.direction();
            if (states[tile + sides[direction]] != Barred)
                tile = tile + sides[direction];
        }
    }
    if (pieces.count() == 0)
        warnOfNoRoom(job);
    if (job->mask)
        joinAreas(job, generatorScope(job), {floor, job.tile("wall")});
    placeEndsOnLargestPiece(job);
}

} // namespace

Algorithm drunkard() {
    return generator<runDrunkard>(
        "drunkard", "Drunkard's walk", "Digs one ragged cave by wandering at random.",
        {realParam("coverage", "Coverage", "The share of the area to dig out.", "0.4", 0.01, 0.9),
         realParam("momentum", "Momentum",
                   "The chance of keeping on in the same direction, which makes tunnels.", "0.2", 0, 0.95),
         realParam("drift", "Drift",
                   "The chance of stepping toward a far place, which spreads the cave over the area.", "0.3",
                   0, 0.5),
         wallParam(), floorParam()});
}

} // namespace warren::plugins

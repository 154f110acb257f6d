// The Prim of Scratch classes: no lattice and no frame. A wall of the frontier becomes floor if exactly
// one of its four neighbours is floor, so the floor is always a tree.
#include "common/markers.h"
#include "common/tile_array.h"
#include "common/walls.h"

namespace warren::plugins {
namespace {

class TilePrim {
public:
    explicit TilePrim(Job &job) : m_job(job), m_floor(job.tile("floor")), m_states(job) {}

    void generate() {
        fillWithWall(m_job);
        const Point first(0, 0), last(m_job->width - 1, m_job->height - 1);
        if (!m_job->mask && m_job.has(WARREN_JOB_WHOLE_MAP)) {
            grow(first);
            placeEnds(m_job, first, last);
            return;
        }
        const Components pieces(m_job, areaOf(m_job), [&](int y, uint8_t *row) {
            for (int x = 0; x < m_job->width; ++x)
                row[x] = mayOpen({x, y});
        });
        int grown = 0;
        for (const Run &run : pieces.runs()) {
            if (run.component == grown) {
                ++grown;
                grow({run.left, run.y});
            }
        }
        if (grown == 0)
            warnOfNoRoom(m_job);
        placeEndsOnLargestPiece(m_job);
    }

private:
    enum State : uint8_t { Untouched, Listed, Open };

    /// Like Job::canOpen, but the map's edge is no obstacle.
    bool mayOpen(Point tile) const { return m_job.writable(tile.x, tile.y) && !wouldLeak(m_job, tile); }

    int openNeighbours(Point tile) const {
        return int(std::count_if(sides.begin(), sides.end(),
                                 [&](Point side) { return m_states[tile + side] == Open; }));
    }

    void open(Point tile) {
        m_states[tile] = Open;
        m_job.set(tile.x, tile.y, m_floor);
        for (const Point side : sides) {
            const Point next = tile + side;
            if (m_states[next] == Untouched && mayOpen(next)) {
                m_states[next] = Listed;
                m_frontier.push_back(next);
                m_job.mark(next.x, next.y, WARREN_MARK_FRONTIER);
            }
        }
    }

    /// Left to chance, the tree may wall in the bottom-right corner. So until it is there, no tile may
    /// draw level with the floor that is nearest to that corner: it waits until that floor has gone on,
    /// which a sole leader always can.
    void grow(Point root) {
        const int corner = m_job->width + m_job->height - 2;
        int lead = root.x + root.y;
        std::vector<Point> waiting;
        open(root);
        while (!m_frontier.empty() || !waiting.empty()) {
            m_job.tick(uint64_t(m_job->width) * m_job->height);
            if (m_frontier.empty()) { // Only a mask can stop the leader.
                m_frontier.swap(waiting);
                lead = corner;
            }
            std::swap(m_frontier[m_job.random.below(m_frontier.size())], m_frontier.back());
            const Point tile = m_frontier.back();
            m_frontier.pop_back();
            if (tile.x + tile.y == lead && lead < corner) {
                waiting.push_back(tile);
                continue;
            }
            m_job.mark(tile.x, tile.y, WARREN_MARK_NONE);
            m_job.mark(tile.x, tile.y, WARREN_MARK_CURRENT);
            if (openNeighbours(tile) == 1) {
                open(tile);
                if (tile.x + tile.y > lead) {
                    lead = tile.x + tile.y;
                    m_frontier.insert(m_frontier.end(), waiting.begin(), waiting.end());
                    waiting.clear();
                }
            }
            m_job.step();
        }
    }

    Job &m_job;
    uint8_t m_floor;
    TileArray<State> m_states;
    std::vector<Point> m_frontier;
};

void runPrimTiles(Job &job) {
    TilePrim(job).generate();
}

} // namespace

Algorithm primTiles() {
    return generator<runPrimTiles>(
        "prim-tiles", "Prim on tiles",
        "Grows a maze tile by tile with no lattice and no frame, from corner to corner.",
        {wallParam(), floorParam()});
}

} // namespace warren::plugins

// A cellular automaton: from noise, a tile becomes open where most of the nine around it are.
#include "common/markers.h"
#include "common/tile_array.h"
#include "common/tunnels.h"

namespace warren::plugins {
namespace {

class Caves {
public:
    explicit Caves(Job &job)
        : m_job(job), m_wall(job.tile("wall")), m_floor(job.tile("floor")), m_open(job),
          m_row(job->width + 8) {}

    void generate() {
        requireMapSize(m_job, 3);
        fillWithWall(m_job);
        sow();
        const int steps = m_job.integer("smoothing");
        for (int step = 0; step < steps; ++step) {
            if (m_job->trace)
                draw();
            m_job.progress(0.5 * step / steps);
            evolve();
        }
        draw();
        fillPockets();
        const bool joined =
            m_job.boolean("connected") && joinAreas(m_job, generatorScope(m_job), {m_floor, m_wall, 2});
        if (joined && !m_job->mask)
            placeEndsInCorners(m_job);
        else
            placeEndsOnLargestPiece(m_job);
    }

private:
    void sow() {
        const auto threshold = uint8_t(m_job.real("openness") * 255);
        const int width = m_job->width;
        std::vector<uint8_t> noise(width + 8);
        for (int y = 0; y < m_job->height; ++y) {
            m_job.keepAlive();
            for (int x = 0; x < width; x += 8) {
                const uint64_t bits = m_job.random.next();
                for (int i = 0; i < 8; ++i)
                    noise[x + i] = uint8_t(bits >> 8 * i);
            }
            uint8_t *open = m_open.row(y);
            readOpenable(m_job, y, open);
            std::transform(open, open + width, noise.data(), open,
                           [=](uint8_t may, uint8_t drawn) { return may & (drawn < threshold); });
        }
    }

    /// Works in place, a row at a time, in loops that vectorise.
    void evolve() {
        const int width = m_job->width;
        std::vector<uint8_t> previous(width + 2), sums(width + 2);
        for (int y = 0; y < m_job->height; ++y) {
            uint8_t *above = previous.data(), *here = m_open.row(y) - 1, *columns = sums.data(),
                    *may = m_row.data();
            const uint8_t *below = m_open.row(y + 1) - 1;
            for (int x = 0; x < width + 2; ++x)
                columns[x] = above[x] + here[x] + below[x];
            std::copy_n(here, width + 2, above);
            readOpenable(m_job, y, may);
            for (int x = 0; x < width; ++x)
                here[x + 1] = may[x] & (uint8_t(columns[x] + columns[x + 1] + columns[x + 2]) >= 5);
            if (y % 64 == 63)
                m_job.keepAlive();
        }
    }

    void draw() {
        const uint8_t wall = m_wall, floor = m_floor;
        const auto kindOf = [=](uint8_t open) { return open ? floor : wall; };
        if (m_job->mask || m_job->trace) {
            forEachTile(m_job, [&](int x, int y) { m_job.set(x, y, kindOf(m_open[{x, y}])); });
            m_job.step();
            return;
        }
        for (int y = 0; y < m_job->height; ++y)
            std::transform(m_open.row(y), m_open.row(y) + m_job->width,
                           m_job->tiles + ptrdiff_t(y) * m_job->stride, kindOf);
    }

    /// Fills the caves that are too small, but leaves at least one.
    void fillPockets() {
        const Components caves(m_job, areaOf(m_job),
                               [&](int y, uint8_t *row) { std::copy_n(m_open.row(y), m_job->width, row); });
        const int least = m_job.integer("min_cave"), largest = caves.largest();
        const Point middle = areaOf(m_job).centre();
        const bool needsChamber =
            (largest < 0 || caves.size(largest) < std::min(least, 16)) && m_job.canOpen(middle.x, middle.y);
        for (const Run &run : caves.runs()) {
            if ((run.component == largest && !needsChamber) || caves.size(run.component) >= least)
                continue;
            for (int x = run.left; x < run.right; ++x)
                m_job.set(x, run.y, m_wall);
        }
        m_job.step();
        if (needsChamber)
            openChamber(middle);
        else if (largest < 0)
            warnOfNoRoom(m_job);
    }

    /// In a small area the automaton closes nearly everything. A round chamber with a ragged rim stands in.
    void openChamber(Point middle) {
        for (int dy = -3; dy <= 3; ++dy) {
            const int reach = std::abs(dy) < 2 ? 2 : 3 - std::abs(dy);
            const int left = reach + int(m_job.random.next() % 2),
                      right = reach + int(m_job.random.next() % 2);
            for (int dx = -left; dx <= right; ++dx)
                if (m_job.canOpen(middle.x + dx, middle.y + dy))
                    m_job.set(middle.x + dx, middle.y + dy, m_floor);
        }
    }

    Job &m_job;
    uint8_t m_wall, m_floor;
    TileArray<uint8_t> m_open;
    std::vector<uint8_t> m_row;
};

void runCaves(Job &job) {
    Caves(job).generate();
}

} // namespace

Algorithm caves() {
    return generator<runCaves>(
        "caves", "Caves", "Natural caves, grown from noise by a cellular automaton.",
        {realParam("openness", "Openness", "The share of tiles that begin as floor.", "0.54", 0.3, 0.8),
         integerParam("smoothing", "Smoothing", "The number of rounds of the automaton.", "4", 0, 20),
         integerParam("min_cave", "Smallest cave", "Caves of fewer tiles are filled in.", "16", 1, 100000),
         booleanParam("connected", "Join caves", "Digs tunnels until all caves are joined.", true),
         wallParam(), floorParam()});
}

} // namespace warren::plugins

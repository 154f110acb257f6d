// Borůvka's method: the smallest area digs to its nearest neighbour, until one is left. The largest
// never searches, so the work depends on what is cut off and not on the size of the map.
#include "common/tunnels.h"

#include "common/disjoint_sets.h"
#include "common/tile_array.h"
#include "common/tunnel_planner.h"
#include "common/walls.h"

#include <queue>
#include <unordered_map>
#include <utility>

namespace warren::plugins {
namespace {

class Tunneller {
public:
    Tunneller(Job &job, const Components &areas, Scope scope, const TunnelStyle &style)
        : m_job(job), m_areas(areas), m_scope(scope), m_style(style), m_sets(areas.count()),
          m_runs(areas.count()), m_sizes(areas.count()), m_arrivals(job) {
        if (style.wallThickness > 1)
            m_planner.emplace(job, style);
        for (const Run &run : areas.runs()) {
            if (bordersWritable(run)) {
                m_runs[run.component].push_back(run);
                m_sizes[run.component] += run.right - run.left;
            }
        }
    }

    bool joinAll() {
        using Entry = std::pair<int, int>; // An area's size, and the area.
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> smallest;
        for (int area = 0; area < m_areas.count(); ++area) {
            if (m_sizes[area] > 0)
                smallest.emplace(m_sizes[area], area);
        }
        size_t apart = smallest.size();
        while (apart > 1 && !smallest.empty()) {
            const auto [size, area] = smallest.top();
            smallest.pop();
            if (m_sets.find(area) != area || m_sizes[area] != size)
                continue;
            const int merged = joinToNearest(area);
            if (merged == 0)
                continue;
            apart -= merged;
            const int joined = m_sets.find(area);
            smallest.emplace(m_sizes[joined], joined);
        }
        return apart <= 1;
    }

private:
    /// Returns the number of areas that were merged into `area`.
    int joinToNearest(int area) {
        if (m_planner) {
            const auto isOther = [&](Point tile) { return isOtherArea(tile, area); };
            int merged = 0;
            for (const Point tile : m_planner->plan(m_runs[area], isOther))
                merged += isGround(tile) ? 0 : open(tile, area);
            if (merged > 0 || m_style.confinedTo) {
                m_job.step();
                return merged;
            }
        }
        std::vector<Point> tunnel = search(area, false);
        if (tunnel.empty())
            tunnel = search(area, true);
        return tunnel.empty() ? 0 : dig(tunnel, area);
    }

    bool bordersWritable(const Run &run) const {
        for (int x = run.left; x < run.right; ++x) {
            if (m_job.writable(x, run.y) || m_job.writable(x, run.y - 1) || m_job.writable(x, run.y + 1))
                return true;
        }
        return m_job.writable(run.left - 1, run.y) || m_job.writable(run.right, run.y);
    }

    int keyOf(Point tile) const { return tile.y * m_job->stride + tile.x; }

    /// The joined area that holds a tile, or -1.
    int areaAt(Point tile) {
        if (!m_job.walkable(tile.x, tile.y))
            return -1;
        int area = m_areas.at(tile);
        if (area < 0) {
            const auto dug = m_dug.find(keyOf(tile));
            area = dug == m_dug.end() ? -1 : dug->second;
        }
        return area < 0 ? -1 : m_sets.find(area);
    }

    bool isOtherArea(Point tile, int area) {
        const int other = areaAt(tile);
        return other >= 0 && other != area;
    }

    bool reachesOtherArea(Point tile, int area) {
        return std::any_of(sides.begin(), sides.end(),
                           [&](Point side) { return isOtherArea(tile + side, area); });
    }

    /// The tiles to dig from an area to the nearest other one, found breadth first. With `fromLeaks`
    /// it starts only at tiles that leak, and may leak itself.
    std::vector<Point> search(int area, bool fromLeaks) {
        std::vector<Point> queue, lastResorts;
        const auto spread = [&](Point from) {
            for (int direction = 0; direction < 4; ++direction) {
                const Point to = from + sides[direction];
                if (!m_job.writable(to.x, to.y) || m_job.walkable(to.x, to.y) || m_arrivals[to])
                    continue;
                const bool tight = m_job.canOpen(to.x, to.y);
                if (!tight && !fromLeaks)
                    continue;
                m_arrivals[to] = direction + 1;
                (tight && !besideLock(m_job, to) ? queue : lastResorts).push_back(to);
            }
        };
        if (fromLeaks && m_scope != Scope::Window)
            return {};
        const Rect reach = areaOf(m_job).grown(1);
        for (const Run &run : m_runs[area]) {
            m_job.tick();
            for (Point tile(run.left, run.y); tile.x < run.right; ++tile.x) {
                if (!fromLeaks || (reach.contains(tile) && leaks(tile)))
                    spread(tile);
            }
        }

        std::vector<Point> tunnel;
        for (size_t next = 0; tunnel.empty(); ++next) {
            m_job.tick();
            if (next == queue.size()) {
                if (lastResorts.empty())
                    break;
                queue.insert(queue.end(), lastResorts.begin(), lastResorts.end());
                lastResorts.clear();
            }
            Point tile = queue[next];
            if (!reachesOtherArea(tile, area)) {
                spread(tile);
                continue;
            }
            for (; m_arrivals[tile]; tile = tile - sides[m_arrivals[tile] - 1])
                tunnel.push_back(tile);
        }
        for (const auto *reached : {&queue, &lastResorts}) {
            for (const Point tile : *reached)
                m_arrivals[tile] = 0;
        }
        return tunnel;
    }

    bool leaks(Point tile) const { return !m_job.locked(tile.x, tile.y) && touchesNothing(m_job, tile); }

    /// Takes any position, since the square of a wide tunnel reaches further than the margin.
    bool isGround(Point tile) const {
        const int reach = m_scope == Scope::Window ? windowMargin(m_job) : 1;
        return areaOf(m_job).grown(reach).contains(tile) && m_job.walkable(tile.x, tile.y);
    }

    /// What a tunnel takes up around a tile of its course.
    Rect squareAt(Point middle) const {
        const int before = (m_style.width - 1) / 2;
        return {middle.x - before, middle.y - before, m_style.width, m_style.width};
    }

    /// The middle of the nearest square that holds `tile`, and all of whose tiles suit.
    template <typename Suits>
    std::optional<Point> nearestSquare(Point tile, Suits suits) const {
        if (squareAt(tile).all(suits))
            return tile;
        std::optional<Point> nearest;
        for (int i = 0; i < m_style.width * m_style.width; ++i) {
            const Point middle =
                tile + Point(i % m_style.width, i / m_style.width) - Point(1, 1) * (m_style.width / 2);
            if ((!nearest || manhattan(tile, middle) < manhattan(tile, *nearest)) &&
                squareAt(middle).all(suits))
                nearest = middle;
        }
        return nearest;
    }

    /// A wide tunnel that ends at the corner of a room overlaps it by less than its width. So its course goes
    /// on from the floor at its mouth to the nearest place that is wide already.
    void addMouth(Point mouth, std::vector<Point> &course) const {
        const auto nearest = nearestSquare(mouth, [&](Point tile) { return isGround(tile); });
        for (Point tile = mouth; nearest && tile != *nearest;) {
            course.push_back(tile);
            if (tile.x != nearest->x)
                tile.x += tile.x < nearest->x ? 1 : -1;
            else
                tile.y += tile.y < nearest->y ? 1 : -1;
        }
    }

    /// Returns the number of areas that the tunnel merged into `area`.
    int dig(const std::vector<Point> &tunnel, int area) {
        std::vector<Point> course = tunnel;
        for (const Point end : {tunnel.front(), tunnel.back()}) {
            for (const Point side : sides)
                addMouth(end + side, course);
        }
        int merged = 0;
        for (auto tile = tunnel.rbegin(); tile != tunnel.rend(); ++tile)
            merged += open(*tile, area);
        for (const Point tile : course)
            merged += widen(tile, area);
        m_job.step();
        return merged;
    }

    /// Opens a square around a tile, moved aside where the border or a pin is in the way. Returns what dig
    /// does.
    int widen(Point tile, int area) {
        const auto mayOpen = [&](Point near) {
            return m_job.canOpen(near.x, near.y) && !besideLock(m_job, near);
        };
        const auto suits = [&](Point near) { return isGround(near) || mayOpen(near); };
        const Rect square = squareAt(nearestSquare(tile, suits).value_or(tile));
        int merged = 0;
        // Only what borders the area is opened, so that no pocket is made. That may take several passes.
        for (bool grows = true; std::exchange(grows, false);) {
            for (int i = 0; i < square.width * square.height; ++i) {
                const Point near(square.x + i % square.width, square.y + i / square.width);
                if (mayOpen(near) && !isGround(near) && bordersArea(near, area)) {
                    merged += open(near, area);
                    grows = true;
                }
            }
        }
        return merged;
    }

    bool bordersArea(Point tile, int area) {
        return std::any_of(sides.begin(), sides.end(),
                           [&](Point side) { return areaAt(tile + side) == m_sets.find(area); });
    }

    int open(Point tile, int area) {
        m_job.set(tile.x, tile.y, m_style.floor);
        wallIn(m_job, tile, m_style.wall);
        m_dug.emplace(keyOf(tile), area);
        const int own = m_sets.find(area);
        m_runs[own].push_back({int16_t(tile.y), int16_t(tile.x), int16_t(tile.x + 1), own});
        ++m_sizes[own];
        int merged = 0;
        for (const Point side : sides) {
            if (const int other = areaAt(tile + side); other >= 0)
                merged += merge(m_sets.find(area), other);
        }
        return merged;
    }

    bool merge(int a, int b) {
        if (!m_sets.join(a, b))
            return false;
        const int kept = m_sets.find(a), gone = a + b - kept;
        if (m_runs[kept].size() < m_runs[gone].size())
            m_runs[kept].swap(m_runs[gone]);
        m_runs[kept].insert(m_runs[kept].end(), m_runs[gone].begin(), m_runs[gone].end());
        m_runs[gone] = {};
        m_sizes[kept] += m_sizes[gone];
        return true;
    }

    Job &m_job;
    const Components &m_areas;
    Scope m_scope;
    const TunnelStyle &m_style;
    DisjointSets m_sets;
    std::vector<std::vector<Run>> m_runs; // Of each joined area: those that a tunnel could start from.
    std::vector<int> m_sizes;
    std::unordered_map<int, int> m_dug;
    TileArray<uint8_t> m_arrivals;          // During a search: the direction that led to a tile, plus 1.
    std::optional<TunnelPlanner> m_planner; // For thick walls.
};

} // namespace

bool joinAreas(Job &job, Scope scope, const TunnelStyle &style) {
    const Components areas = walkableComponents(job, scope);
    if (areas.count() < 2)
        return true;
    if (!isWalkableKind(job, style.floor))
        return false;
    return Tunneller(job, areas, scope, style).joinAll();
}

} // namespace warren::plugins

#include "solvers/walkers/goal_distances.h"

namespace warren::plugins {
namespace {

/// Goes downhill while its tile's distance is exact. Where a new wall has spoiled that, A* finds the way to a
/// tile whose distance still is, and corrects those that it passes.
class FloodFiller {
public:
    explicit FloodFiller(Walk &walk) : m_walk(walk), m_distances(walk), m_ways(walk.job) {}

    void run() {
        while (!m_walk.arrived()) {
            if (const std::optional<int> direction = downhill()) {
                go(*direction);
                continue;
            }
            const std::vector<int> way = plan();
            if (way.empty())
                return;
            // A shortest way stays one until a wall turns up on it, and the walker senses only its next tile.
            for (auto step = way.begin(); step != way.end() && m_walk.canGo(*step); ++step)
                go(*step);
        }
    }

private:
    /// The best way to a tile in the current plan.
    struct Way {
        int steps;
        uint8_t entry;
        bool reached, expanded;
    };

    void go(int direction) {
        m_walk.go(direction);
        m_distances.noteWallsBesideWalker();
    }

    std::optional<int> downhill() {
        const Point here = m_walk.position();
        for (const Turn turn : {Ahead, Right, Left, Back}) {
            const int direction = turned(m_walk.facing(), turn);
            if (m_distances.descends(here, direction) && m_distances.isExact(here + sides[direction]))
                return direction;
        }
        return std::nullopt;
    }

    /// The open list is a stack for each estimated length of the whole way, which a step raises by two at
    /// most.
    std::vector<Point> &openAt(int length) { return m_open[length % m_open.size()]; }

    void offer(Point tile, int steps, int entry) {
        Way &way = m_ways[tile];
        if (way.reached && way.steps <= steps)
            return;
        if (!way.reached)
            m_reached.push_back(tile);
        way = {.steps = steps, .entry = uint8_t(entry), .reached = true};
        m_mostSteps = std::max(m_mostSteps, steps);
        openAt(steps + m_distances.atLeast(tile)).push_back(tile);
    }

    /// Expands the tiles of one estimated length. If a way of that length exists, it returns a tile on it
    /// that lies beyond all the others reached, from which the walker can go on by itself.
    std::optional<Point> expandAll(int length) {
        std::vector<Point> &open = openAt(length);
        const bool wayExists =
            std::ranges::any_of(open, [&](Point tile) { return m_distances.isExact(tile); });
        while (!open.empty()) {
            m_walk.job.tick();
            const Point tile = open.back();
            open.pop_back();
            Way &way = m_ways[tile];
            if (way.expanded || (wayExists && !m_distances.isExact(tile)))
                continue;
            if (wayExists && (way.steps == m_mostSteps || m_walk.query.isGoal(tile)))
                return tile;
            way.expanded = true;
            // The newest tile is taken first, so a way goes straight on where it can.
            for (const Turn turn : {Back, Left, Right, Ahead}) {
                const int direction = turned(way.entry, turn);
                if (m_walk.known(tile + sides[direction]) != Walk::Known::Wall)
                    offer(tile + sides[direction], way.steps + 1, direction);
            }
        }
        return std::nullopt;
    }

    /// The directions that begin a shortest way to a goal. Empty if there is none.
    std::vector<int> plan() {
        const Point from = m_walk.position();
        m_mostSteps = 0;
        offer(from, 0, m_walk.facing());
        int length = m_distances.atLeast(from);
        std::optional<Point> end;
        while (!(end = expandAll(length)) && !(openAt(length + 1).empty() && openAt(length + 2).empty()))
            ++length;

        std::vector<int> directions;
        for (Point tile = end.value_or(from); tile != from; tile = tile - sides[directions.back()])
            directions.push_back(m_ways[tile].entry);
        std::ranges::reverse(directions);
        learnAndClear(length);
        return directions;
    }

    void learnAndClear(int length) {
        for (const Point tile : m_reached) {
            const Way way = std::exchange(m_ways[tile], {});
            if (way.expanded)
                m_distances.raise(tile, length - way.steps);
        }
        m_reached.clear();
        for (std::vector<Point> &open : m_open)
            open.clear();
    }

    Walk &m_walk;
    GoalDistances m_distances;
    TileArray<Way> m_ways;
    std::vector<Point> m_reached;
    std::array<std::vector<Point>, 4> m_open;
    int m_mostSteps = 0;
};

const char *followOptimisticPlan(Walk &walk) {
    FloodFiller(walk).run();
    return noWayLeft;
}

} // namespace

Algorithm floodFill() {
    return walker<followOptimisticPlan>(
        "flood-fill", "Flood fill",
        "Takes the shortest way as if unseen tiles were open, and plans again at each new wall.");
}

} // namespace warren::plugins

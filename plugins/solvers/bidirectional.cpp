#include "solvers/astar.h"

namespace warren::plugins {
namespace {

/// Dijkstra's algorithm from both ends.
class MeetInTheMiddle {
public:
    explicit MeetInTheMiddle(Job &job)
        : m_job(job), m_grid(job), m_forward{Distances(job), openListForSteps(m_grid)},
          m_backward{Distances(job), openListForSteps(m_grid)} {}

    Answer solve(const Query &query) {
        begin(m_forward, {query.start});
        begin(m_backward, query.goals);
        m_shortest = UINT64_MAX;
        Answer answer;
        // Any way not yet seen is at least as long as the two nearest open tiles together.
        while (!m_forward.open.empty() && !m_backward.open.empty()) {
            const Length ahead = m_forward.open.top().key, behind = m_backward.open.top().key;
            if (ahead + behind >= m_shortest)
                break;
            answer.expanded += expand(ahead <= behind);
        }
        answer.found = m_shortest != UINT64_MAX;
        if (answer.found)
            answer.path = wholePath(query);
        return answer;
    }

private:
    struct Front {
        Distances distances;
        OpenList open;
    };

    void begin(Front &front, const std::vector<Point> &tiles) {
        front.distances.begin(m_grid.indexOf(tiles.front()));
        front.open.reset(0, tiles.front());
        for (const Point tile : tiles) {
            if (front.distances.improve(m_grid.indexOf(tile), 0, 0))
                front.open.push(0, tile);
        }
    }

    /// False if the tile was expanded before.
    bool expand(bool forward) {
        Front &front = forward ? m_forward : m_backward;
        const Distances &other = (forward ? m_backward : m_forward).distances;
        const OpenList::Entry best = front.open.pop();
        const Point tile(best.x, best.y);
        const int index = m_grid.indexOf(tile);
        if (!front.distances.settle(index))
            return false;
        m_job.tick();
        showExpansion(m_job, tile);
        for (unsigned rest = m_grid.movesFrom(index); rest; rest &= rest - 1) {
            const int direction = std::countr_zero(rest), next = index + m_grid.step(direction);
            const Length length = best.key + m_grid.cost(forward ? next : index) * moveLength(direction);
            if (!front.distances.improve(next, length, direction))
                continue;
            const Point neighbour = tile + around[direction];
            front.open.push(length, neighbour);
            m_job.mark(neighbour.x, neighbour.y, WARREN_MARK_FRONTIER);
            if (other.reached(next) && length + other.length(next) < m_shortest) {
                m_shortest = length + other.length(next);
                m_meeting = neighbour;
            }
        }
        return true;
    }

    Path wholePath(const Query &query) const {
        const Path firstHalf = m_forward.distances.path(m_job, m_grid, query.start, m_meeting);
        Path path;
        for (const Point corner : firstHalf.corners())
            path.add(corner);
        for (Point tile = m_meeting; !query.isGoal(tile); path.add(tile))
            tile = tile - around[m_backward.distances.direction(m_grid.indexOf(tile))];
        return path;
    }

    Job &m_job;
    Grid m_grid;
    Front m_forward, m_backward;
    Length m_shortest = 0;
    Point m_meeting;
};

} // namespace

Algorithm bidirectional() {
    return solver<runSolver<MeetInTheMiddle>>(
        "bidirectional", "Bidirectional search",
        "Searches from the start and the goal until the two meet, and finds a cheapest path.",
        WARREN_SOLVER_OPTIMAL | WARREN_SOLVER_DIAGONALS | WARREN_SOLVER_COSTS);
}

} // namespace warren::plugins

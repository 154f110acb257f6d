#include "flows/packing.h"

namespace warren::plugins {
namespace {

/// What a fault weighs at first, and how much more each time that it cannot be mended.
constexpr int baseWeight = 8, weightStep = 4;
/// After so many moves a quarter of what was added is forgotten.
constexpr int memory = 500;
/// A move tries these beside the room's own. More find better moves, but fewer in the same time.
constexpr int otherShapes = 3;

/// A local search with weights. A room in trouble goes to the place that costs least, among those where it
/// touches a neighbour. Where it has no better one, its faults weigh more from then on, until the rooms
/// around it give way.
class Packer {
public:
    Packer(Job &job, const Plan &plan, const std::vector<Role> &roles, const Ground &ground,
           Meetings &meetings, std::vector<Placed> &rooms)
        : m_job(job), m_roles(roles), m_ground(ground), m_meetings(meetings), m_rooms(rooms),
          m_count(plan.size()), m_neighbours(plan.neighbours()), m_isLinked(size_t(m_count) * m_count),
          m_weights(m_isLinked.size(), baseWeight), m_faults(m_count) {
        for (const PlannedLink &link : plan.links)
            m_isLinked[pair(link.from, link.to)] = true;
        for (int room = 0; room < m_count; ++room) {
            forEachFault(room, [&](int) { ++m_faults[room]; });
            for (const Shape *shape : roles[room].shapes)
                m_reach = std::max({m_reach, shape->bounds().width, shape->bounds().height});
        }
    }

    bool run(int moves, std::vector<int> &blame) {
        std::vector<int> troubled;
        for (int move = 1; move <= moves; ++move) {
            troubled.clear();
            for (int room = 0; room < m_count; ++room) {
                if (m_faults[room] > 0 && !m_roles[room].keptAt)
                    troubled.push_back(room);
            }
            if (troubled.empty())
                break;
            const int room = troubled[m_job.random.below(troubled.size())];
            if (!improve(room)) {
                ++blame[room];
                forEachFault(room, [&](int other) { m_weights[pair(room, other)] += weightStep; });
            }
            if (move % memory == 0) {
                m_job.keepAlive();
                for (int &weight : m_weights)
                    weight = baseWeight + (weight - baseWeight) * 3 / 4;
            }
        }
        return std::ranges::max(m_faults) == 0;
    }

private:
    /// A room and itself stand for the room and the ground.
    size_t pair(int a, int b) const { return size_t(std::min(a, b)) * m_count + std::max(a, b); }

    int linkCost(Placed placed, int other) {
        const int gap = m_meetings(m_rooms[other].shape, placed.shape).gap(placed.at - m_rooms[other].at);
        return gap ? 2 + 2 * gap : 0;
    }
    int overlapCost(Placed placed, int other) {
        if (!placed.bounds().overlaps(m_rooms[other].bounds()))
            return 0;
        const int tiles =
            m_meetings(m_rooms[other].shape, placed.shape).overlap(placed.at - m_rooms[other].at);
        return tiles ? 4 + tiles / 4 : 0;
    }
    int groundCost(int room, Placed placed) const {
        const int tiles = m_roles[room].keptAt ? 0 : m_ground.closedUnder(placed);
        return tiles ? 8 + tiles : 0;
    }

    template <typename Visit>
    void forEachFault(int room, Visit visit) {
        const Placed placed = m_rooms[room];
        for (int other = 0; other < m_count; ++other) {
            if (other == room ? groundCost(room, placed)
                : m_isLinked[pair(room, other)]
                    ? linkCost(placed, other)
                    : !(m_roles[room].keptAt && m_roles[other].keptAt) && overlapCost(placed, other))
                visit(other);
        }
    }

    /// It stops counting past `bound`.
    int costOf(int room, Placed placed, int bound) {
        int cost = 0;
        for (const int other : m_neighbours[room]) {
            cost += m_weights[pair(room, other)] * linkCost(placed, other);
            if (cost > bound)
                return cost;
        }
        for (const int other : m_near) {
            if (const int overlap = overlapCost(placed, other))
                cost += m_weights[pair(room, other)] * overlap;
            if (cost > bound)
                return cost;
        }
        return cost + m_weights[pair(room, room)] * groundCost(room, placed);
    }

    void findNearRooms(int room) {
        Rect reach = m_rooms[room].bounds();
        for (const int other : m_neighbours[room])
            reach = reach | m_rooms[other].bounds();
        m_near.clear();
        for (int other = 0; other < m_count; ++other) {
            if (other != room && !m_isLinked[pair(room, other)] &&
                m_rooms[other].bounds().overlaps(reach.grown(m_reach)))
                m_near.push_back(other);
        }
    }

    /// Returns whether it found a place that costs less. It also takes one that costs the same.
    bool improve(int room) {
        findNearRooms(room);
        Random &random = m_job.random;
        const std::vector<const Shape *> &shapes = m_roles[room].shapes;
        const int before = costOf(room, m_rooms[room], INT_MAX);
        Placed best = m_rooms[room];
        int least = before, ties = 0;
        const auto consider = [&](Placed placed) {
            const int cost = costOf(room, placed, least);
            ties = cost < least ? 1 : ties + (cost == least);
            if (cost <= least && random.below(ties) == 0)
                best = placed;
            least = std::min(least, cost);
        };
        for (int tried = 0; tried <= otherShapes && least > 0; ++tried) {
            const Shape *shape = tried == 0 ? m_rooms[room].shape : shapes[random.below(shapes.size())];
            for (const int other : m_neighbours[room]) {
                for (const Point offset : m_meetings(m_rooms[other].shape, shape).contacts())
                    consider({shape, m_rooms[other].at + offset});
            }
            for (const Point side : sides)
                consider({shape, m_rooms[room].at + side * random.between(1, m_reach / 2)});
        }
        forEachFault(room, [&](int other) { --m_faults[other]; });
        m_faults[room] = 0;
        m_rooms[room] = best;
        forEachFault(room, [&](int other) {
            ++m_faults[room];
            m_faults[other] += other != room;
        });
        return least < before;
    }

    Job &m_job;
    const std::vector<Role> &m_roles;
    const Ground &m_ground;
    Meetings &m_meetings;
    std::vector<Placed> &m_rooms;
    int m_count;
    /// The longest side of any shape.
    int m_reach = 0;
    std::vector<std::vector<int>> m_neighbours;
    std::vector<uint8_t> m_isLinked;
    std::vector<int> m_weights, m_faults;
    /// The rooms that the one being moved could overlap, its neighbours aside.
    std::vector<int> m_near;
};

} // namespace

bool packRooms(Job &job, const Plan &plan, const std::vector<Role> &roles, const Ground &ground,
               Meetings &meetings, std::vector<Placed> &rooms, int moves, std::vector<int> &blame) {
    return Packer(job, plan, roles, ground, meetings, rooms).run(moves, blame);
}

} // namespace warren::plugins

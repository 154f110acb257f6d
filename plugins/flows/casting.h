#pragma once

#include "flows/plan.h"
#include "flows/shape.h"

#include <deque>
#include <map>

namespace warren::plugins {

/// The shapes that one room may take. The first is the one that was drawn for it.
struct Role {
    std::vector<const Shape *> shapes;
    /// Where it lies already, if it is a room of the map that stays.
    std::optional<Point> keptAt = {};
};

enum class Space {
    Ample,
    /// Small shapes are preferred.
    Tight,
    /// Small generated rooms also stand in for Warren's own prefabs.
    Cramped
};

/// Finds shapes for the rooms of a plan: the map's own rooms, prefabs, or generated ones.
class Casting {
public:
    /// It refers to the job and the plan.
    Casting(Job &job, const Plan &plan, Gauge gauge);

    /// Draws afresh. Throws BadInput for a room that nothing suits.
    std::vector<Role> cast(Space space);
    /// Gives a room more space for doors from now on, if it can have that.
    void enlarge(int room) { ++m_spareDoors[room]; }
    /// Whether a room of the map stays.
    bool keepsRooms() const {
        return std::ranges::any_of(m_kept,
                                   [&](const auto &kept) { return !m_plan.rooms[kept.first].loneTile; });
    }

private:
    const Shape *keep(Shape shape);
    void findKeptRooms();
    const std::vector<const Shape *> &orientationsOf(const warren_prefab *prefab);
    std::vector<const warren_prefab *> prefabsFor(int room);
    std::optional<Role> prefabRole(int room, bool small);
    Role plainRole(int room, Space space);

    Job &m_job;
    const Plan &m_plan;
    Gauge m_gauge;
    std::vector<std::vector<int>> m_neighbours;
    std::vector<int> m_spareDoors;
    std::vector<const warren_prefab *> m_prefabs;
    /// They are the user's, so a room that they cannot serve is an error and is not generated.
    bool m_areOwn;
    std::deque<Shape> m_shapes;
    std::map<int, Role> m_kept;
    std::map<const warren_prefab *, std::vector<const Shape *>> m_orientations;
    std::map<const warren_prefab *, int> m_capacities, m_copies;
    /// By kind, width, height and variant.
    std::map<std::array<int, 4>, const Shape *> m_plain;
};

/// The parameters that Casting reads.
Params castingParams(bool turns);

} // namespace warren::plugins

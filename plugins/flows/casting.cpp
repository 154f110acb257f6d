#include "flows/casting.h"

namespace warren::plugins {
namespace {

/// The first four are WARREN_SHAPE_*.
constexpr const char *shapeIds[] = {"prefab", "rectangle", "round", "cave", "mixed", nullptr};

/// So many prefabs, or generated shapes, stand by for each room.
constexpr int understudies = 6;

int sharedTags(const PlannedRoom &room, const warren_prefab &prefab) {
    return int(
        std::ranges::count_if(itemsOf(prefab.tags), [&](const char *tag) { return holds(room.tags, tag); }));
}

/// A prefab in a folder is also known by its own name.
bool isNamed(const warren_prefab &prefab, const std::string &name) {
    return prefab.name == name || std::string_view(prefab.name).ends_with('/' + name);
}

} // namespace

Casting::Casting(Job &job, const Plan &plan, Gauge gauge)
    : m_job(job), m_plan(plan), m_gauge(gauge), m_neighbours(plan.neighbours()),
      m_spareDoors(plan.rooms.size()),
      m_prefabs(
          itemsOf(job.neededExtension<warren_host_prefabs>(WARREN_EXT_PREFABS).list(job.raw(), "prefabs"))),
      m_areOwn(!job.text("prefabs").empty()) {
    findKeptRooms();
}

const Shape *Casting::keep(Shape shape) {
    shape.number = int(m_shapes.size());
    return &m_shapes.emplace_back(std::move(shape));
}

/// A room of the map that has the name of one of the plan's, and a wall that doors can be put in.
void Casting::findKeptRooms() {
    for (int room = 0; room < m_plan.size(); ++room) {
        if (const std::optional<Point> tile = m_plan.rooms[room].loneTile)
            m_kept[room] = {{keep(Shape::around(Patch<uint8_t>(spanning(*tile, *tile), 1)))},
                            *tile - Point(1, 1)};
    }
    for (const MapRoom &room : roomsOnMap(m_job)) {
        const auto planned = std::ranges::find(m_plan.rooms, room.name, &PlannedRoom::name);
        if (planned == m_plan.rooms.end() || planned->loneTile ||
            !room.floor.bounds().overlaps(areaOf(m_job)))
            continue;
        const auto index = int(planned - m_plan.rooms.begin());
        Shape shape = Shape::around(room.floor);
        const Point at = shape.origin;
        shape.keepDoors([&](DoorPlace door) {
            const Point tile = door.tile + at, along = alongWall(door.outward),
                        behind = tile - sides[door.outward];
            const auto walks = [&](Point near) { return m_job.walkable(near.x, near.y); };
            return m_job.canOpen(tile.x, tile.y) && walks(behind) && !walks(tile + along) &&
                   !walks(tile - along) &&
                   std::ranges::none_of(
                       std::span(m_job->markers, m_job->marker_count),
                       [&](const warren_marker *marker) { return Point(marker->position) == behind; });
        });
        if (shape.capacity(m_gauge) >= std::ssize(m_neighbours[index]))
            m_kept[index] = {{keep(std::move(shape))}, at};
    }
}

const std::vector<const Shape *> &Casting::orientationsOf(const warren_prefab *prefab) {
    std::vector<const Shape *> &shapes = m_orientations[prefab];
    if (!shapes.empty())
        return shapes;
    const bool turns = (m_job.boolean("turn") || !m_areOwn) && (prefab->flags & WARREN_PREFAB_TURNS);
    // Markers and art may tell apart orientations that have the same outline.
    const bool isBare =
        std::ranges::count(std::span(prefab->cells, size_t(prefab->width) * size_t(prefab->height)),
                           WARREN_PREFAB_TAKEN) == 0;
    for (uint32_t orientation = 0; orientation < (prefab->flags & WARREN_PREFAB_MIRRORS ? 8 : 4);
         orientation += turns ? 1 : 4) {
        Shape shape(*prefab, orientation);
        if (!isBare || std::ranges::none_of(shapes, [&](const Shape *other) {
                return other->bounds().width == shape.bounds().width &&
                       other->cells.values() == shape.cells.values();
            }))
            shapes.push_back(keep(std::move(shape)));
    }
    const bool isUndrawable = !m_areOwn && m_gauge.wall > 1 && shapes.front()->hasThinWall(m_gauge.wall);
    m_capacities[prefab] = isUndrawable ? -1 : shapes.front()->capacity(m_gauge);
    return shapes;
}

/// The one that it names, or those that share the most tags with it, or those without tags.
std::vector<const warren_prefab *> Casting::prefabsFor(int room) {
    const PlannedRoom &planned = m_plan.rooms[room];
    std::vector<const warren_prefab *> found = m_prefabs;
    if (!planned.prefab.empty()) {
        std::erase_if(found, [&](const warren_prefab *prefab) { return !isNamed(*prefab, planned.prefab); });
        if (found.empty())
            throw BadInput("The room “" + m_plan.namesOf({room}) + "” asks for the prefab “" +
                           planned.prefab + "”, and there is none of that name.");
        return found;
    }
    if (planned.shape != WARREN_SHAPE_AUTO || m_job.integer("shape") != WARREN_SHAPE_AUTO)
        return {};
    std::erase_if(found, [&](const warren_prefab *prefab) {
        return prefab->weight == 0 || (prefab->limit && m_copies[prefab] >= int(prefab->limit));
    });
    int most = 0;
    for (const warren_prefab *prefab : found)
        most = std::max(most, sharedTags(planned, *prefab));
    std::erase_if(found, [&](const warren_prefab *prefab) {
        return most > 0 ? sharedTags(planned, *prefab) < most : *prefab->tags != nullptr;
    });
    return found;
}

std::optional<Role> Casting::prefabRole(int room, bool small) {
    std::vector<const warren_prefab *> prefabs = prefabsFor(room);
    const auto links = int(m_neighbours[room].size());
    int mostDoors = -1;
    std::erase_if(prefabs, [&](const warren_prefab *prefab) {
        const Shape &shape = *orientationsOf(prefab).front();
        mostDoors = std::max(mostDoors, m_capacities[prefab]);
        return m_capacities[prefab] < links || std::ranges::count(shape.cells.values(), WARREN_PREFAB_FLOOR) <
                                                   std::ssize(m_plan.rooms[room].markers);
    });
    if (prefabs.empty() && mostDoors >= 0 && mostDoors < links &&
        (m_areOwn || !m_plan.rooms[room].prefab.empty()))
        throw BadInput("The room “" + m_plan.namesOf({room}) + "” has " + std::to_string(links) +
                       " links, but its prefabs have space for at most " + std::to_string(mostDoors) +
                       " doors. Mark more places for doors, or remove a link.");
    const auto isRoomy = [&](const warren_prefab *prefab) {
        return m_capacities[prefab] >= links + m_spareDoors[room];
    };
    if (std::ranges::any_of(prefabs, isRoomy))
        std::erase_if(prefabs, std::not_fn(isRoomy));
    // Each copy makes the next one less likely, so that a few rooms are not all alike.
    const auto weightOf = [&](const warren_prefab *prefab) {
        const double area = prefab->width * prefab->height;
        return std::max(prefab->weight, 1U) / (m_areOwn ? 1.0 : 1 + 8 * m_copies[prefab]) /
               (small ? area * area * area : 1);
    };
    Role role;
    for (int drawn = 0; drawn < understudies && !prefabs.empty(); ++drawn) {
        double left = 0;
        for (const warren_prefab *prefab : prefabs)
            left += weightOf(prefab);
        left *= m_job.random.below(1 << 20) / double(1 << 20);
        const auto chosen =
            std::find_if(prefabs.begin(), prefabs.end() - 1,
                         [&](const warren_prefab *prefab) { return (left -= weightOf(prefab)) < 0; });
        std::vector<const Shape *> shapes = orientationsOf(*chosen);
        m_job.random.shuffle(shapes);
        m_copies[*chosen] += drawn == 0;
        // A limit counts only the first choice.
        if (drawn == 0 || (*chosen)->limit == 0)
            role.shapes.insert(role.shapes.end(), shapes.begin(), shapes.end());
        prefabs.erase(chosen);
    }
    return role.shapes.empty() ? std::nullopt : std::optional(role);
}

Role Casting::plainRole(int room, Space space) {
    const bool small = space != Space::Ample;
    const PlannedRoom &planned = m_plan.rooms[room];
    Random &random = m_job.random;
    uint32_t kind = planned.shape != WARREN_SHAPE_AUTO ? planned.shape : m_job.integer("shape");
    if (kind == WARREN_SHAPE_AUTO || kind > WARREN_SHAPE_CAVE)
        kind = random.chance(0.3) ? WARREN_SHAPE_ROUND : WARREN_SHAPE_RECTANGLE;
    const auto links = int(m_neighbours[room].size());
    const int usual = m_job.integer("room_size") +
                      (kind == WARREN_SHAPE_CAVE ? 4 : kind == WARREN_SHAPE_ROUND) + (links > 3 ? 2 : 0);
    const int spread = planned.size ? 1 : usual / 3, wanted = planned.size ? planned.size : usual;
    // Between rooms that stay, a small room is better than none.
    const bool shrinks = space == Space::Cramped && keepsRooms();
    const int middle = shrinks ? random.between(std::min(4, wanted), wanted) : wanted;
    Role role;
    for (int growth = 0; std::ssize(role.shapes) < understudies;) {
        const auto side = [&] {
            return std::max(3, middle + growth + random.between(-spread, small ? -spread / 2 : spread));
        };
        Point size{side(), side()};
        if (kind == WARREN_SHAPE_ROUND)
            size.x = size.y = size.x | 1;
        const Shape *&shape =
            m_plain[{int(kind), size.x, size.y, kind == WARREN_SHAPE_CAVE ? random.below(3) : 0}];
        if (!shape)
            shape = keep(plainShape(kind, size, m_gauge.wall, random));
        // With doors to spare, so that each link can leave on the side where it is wanted.
        if (shape->capacity(m_gauge) >=
                links + (shrinks ? 0 : links / 2) + std::min(m_spareDoors[room], 2 * links) &&
            std::ranges::count(shape->cells.values(), WARREN_PREFAB_FLOOR) > 2 * std::ssize(planned.markers))
            role.shapes.push_back(shape);
        else
            growth += 1 + growth / 8;
        m_job.keepAlive();
    }
    return role;
}

std::vector<Role> Casting::cast(Space space) {
    const bool small = space != Space::Ample;
    m_copies.clear();
    std::vector<int> order(m_plan.rooms.size());
    std::iota(order.begin(), order.end(), 0);
    // Rooms that ask for something come first, while the prefabs with a limit last.
    m_job.random.shuffle(order);
    std::ranges::stable_sort(order, {}, [&](int room) {
        return m_plan.rooms[room].prefab.empty() + m_plan.rooms[room].tags.empty();
    });
    std::vector<Role> roles(order.size());
    for (const int room : order) {
        const bool takesPrefab = space != Space::Cramped || m_areOwn || !m_plan.rooms[room].prefab.empty();
        const std::optional<Role> role = m_kept.contains(room) ? m_kept[room]
                                         : takesPrefab         ? prefabRole(room, small)
                                                               : std::nullopt;
        roles[room] = role ? *role : plainRole(room, space);
    }
    return roles;
}

Params castingParams(bool turns) {
    return {textParam("prefabs", "Prefabs",
                      "A folder of rooms that you have drawn, in place of Warren's own.", ""),
            booleanParam("turn", "Turn prefabs", "Allows quarter turns of the prefabs.", turns),
            choiceParam("shape", "Rooms",
                        "Prefabs where their tags fit, or only generated rooms of this shape.", "prefab",
                        shapeIds),
            integerParam("room_size", "Room size", "About how many tiles across a generated room is.", "6", 3,
                         40)};
}

} // namespace warren::plugins

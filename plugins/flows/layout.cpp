#include "flows/layout.h"

#include "common/thickness.h"
#include "flows/borders.h"
#include "flows/building.h"
#include "flows/fanning.h"
#include "flows/packing.h"
#include "flows/planarity.h"
#include "flows/sketch.h"
#include "flows/spacing.h"

namespace warren::plugins {
namespace {

enum Join { ByCorridor, ByTouch };
constexpr const char *joinIds[] = {"corridor", "touch", nullptr};

Gauge gaugeOf(const Job &job) {
    return job.integer("join") == ByTouch
               ? Gauge()
               : Gauge{job.integer("corridor_width"), job.integer("wall_thickness")};
}

/// The tiles that the rooms take, with `gap` between them.
int64_t footprint(const std::vector<Role> &roles, int gap) {
    int64_t tiles = 0;
    for (const Role &role : roles) {
        const Rect box = role.shapes.front()->bounds();
        tiles += role.keptAt ? 0 : int64_t(box.width + gap) * (box.height + gap);
    }
    return tiles;
}

int64_t floorArea(const std::vector<Role> &roles) {
    int64_t tiles = 0;
    for (const Role &role : roles) {
        for (const Rect run : role.keptAt ? std::vector<Rect>() : role.shapes.front()->insideRuns)
            tiles += run.width;
    }
    return tiles;
}

int sideOfSquare(int64_t tiles) {
    return int(std::sqrt(double(tiles))) + 1;
}

/// Long corridors count, and bent ones, and most of all those that turn back.
int flawsOf(const std::vector<Corridor> &corridors, int gap) {
    int flaws = 0;
    for (const Corridor &corridor : corridors) {
        const int extra = std::max(0, int(corridor.squares.size()) - gap - 4);
        const int detour =
            int(corridor.squares.size()) - 1 - manhattan(corridor.from.square, corridor.to.square);
        flaws += extra + extra * extra / 8 + detour + 6 * (corridor.from.outward == corridor.to.outward);
    }
    return std::min(flaws, (1 << 16) - 1);
}

/// Whether a corridor is so long, or goes so far around, that a designer would roll again.
bool hasEyesore(std::span<const Corridor> corridors, int gap) {
    return std::ranges::any_of(corridors, [&](const Corridor &corridor) {
        const auto length = int(corridor.squares.size());
        return length > gap + 16 || length - manhattan(corridor.from.square, corridor.to.square) > 4;
    });
}

/// Tries one sketch after another, and learns from each failure whether to spread out or to save space.
class Planner {
public:
    Planner(Job &job, const Plan &plan, int effort)
        : m_job(job), m_plan(plan), m_effort(effort), m_gauge(gaugeOf(job)),
          m_leastGap(2 * (m_gauge.wall - 1) + m_gauge.width), m_casting(job, plan, m_gauge),
          m_roles(m_casting.cast(Space::Ample)),
          m_ground(job, std::min(2048, 100 + 6 * sideOfSquare(footprint(m_roles, m_leastGap))), m_gauge.wall),
          m_blame(plan.rooms.size()) {}

    void run() {
        const bool touches = m_job.integer("join") == ByTouch;
        for (const Space space : {Space::Tight, Space::Cramped}) {
            if (floorArea(m_roles) * 2 > m_ground.openCount())
                m_roles = m_casting.cast(space);
        }
        if (floorArea(m_roles) > m_ground.openCount())
            failForSpace(mostBlamed());
        const Layout layout = touches ? packed() : routed();
        build(m_job, m_plan, m_roles, layout, m_gauge);
        if (layout.unjoined > 0)
            m_job.warn("No corridor could reach the floor at " + std::to_string(layout.unjoined) +
                       " of the places on the border.");
    }

private:
    bool hasRoomToSpare() const {
        const int narrowest = std::min(m_ground.bounds().width, m_ground.bounds().height);
        return footprint(m_roles, 0) * 2 < m_ground.openCount() &&
               std::ranges::all_of(m_roles, [&](const Role &role) {
                   return std::min(role.shapes.front()->bounds().width,
                                   role.shapes.front()->bounds().height) *
                              3 <
                          2 * narrowest;
               });
    }

    std::vector<int> mostBlamed() const {
        std::vector<int> rooms(m_blame.size());
        std::iota(rooms.begin(), rooms.end(), 0);
        std::ranges::stable_sort(rooms, std::greater(), [&](int room) { return m_blame[room]; });
        const int most = m_blame[rooms.front()];
        std::erase_if(rooms, [&](int room) { return m_blame[room] * 2 < most; });
        return rooms;
    }

    [[noreturn]] void failForSpace(const std::vector<int> &rooms) const {
        if (m_casting.keepsRooms())
            throw BadInput("There is no space for “" + m_plan.namesOf(rooms) +
                           "” among the rooms that stay. Try another seed, or re-roll the neighbours too.");
        const int64_t needed =
            std::max(footprint(m_roles, m_leastGap + 1) * 3 / 2, int64_t(m_ground.openCount()) * 5 / 4);
        const std::string side = std::to_string(sideOfSquare(needed) + 2 * m_gauge.wall);
        throw BadInput("The area is too small: there is no space for “" + m_plan.namesOf(rooms) +
                       "”. Try about " + side + "x" + side + " tiles, or fewer or smaller rooms.");
    }

    Router routerFor(const std::vector<Placed> &rooms, const std::vector<std::vector<Port>> &borders) const {
        Rect used;
        for (const Placed &room : rooms)
            used = used | room.bounds();
        for (const std::vector<Port> &border : borders)
            used = used | border.front().door;
        return {m_job, m_ground, rooms, m_gauge,
                used.grown((4 + m_plan.size() / 4) * (m_gauge.width + m_gauge.wall)) & m_ground.bounds()};
    }

    Layout packed() {
        const int64_t budget = int64_t(m_effort) * (hasRoomToSpare() ? 30'000 : 3000);
        const std::vector<std::vector<Port>> borders = bordersOf(m_job, m_roles, m_ground, m_gauge);
        Meetings meetings;
        int moves = 20 * m_plan.size();
        // A sketch costs about as much as a move for each pair of rooms.
        for (int64_t spent = 0; spent < budget;
             spent += moves + m_plan.size() * m_plan.size() / 8 + 10, moves += moves / 5) {
            m_job.progress(double(spent) / double(budget));
            if (spent > 0)
                m_roles =
                    m_casting.cast(spent * 8 < budget || hasRoomToSpare() ? Space::Ample : Space::Cramped);
            Layout layout{sketchRooms(m_job, m_plan, m_roles, m_ground.bounds(), -1)};
            if (!packRooms(m_job, m_plan, m_roles, m_ground, meetings, layout.rooms, moves, m_blame))
                continue;
            for (const PlannedLink &link : m_plan.links) {
                const std::vector<DoorPlace> doors =
                    sharedDoors(layout.rooms[link.from], layout.rooms[link.to]);
                layout.corridors.push_back({.from = portAt(doors[doors.size() / 2], 1, {})});
            }
            if (!borders.empty()) {
                Router router = routerFor(layout.rooms, borders);
                for (const Corridor &door : layout.corridors)
                    router.keepAwayFrom(door.from.door);
                layout.unjoined = joinBorders(m_plan, layout.rooms, borders, m_gauge, router);
                layout.corridors.insert(layout.corridors.end(), router.corridors().begin(),
                                        router.corridors().end());
            }
            return layout;
        }
        if (!hasRoomToSpare())
            failForSpace(mostBlamed());
        throw BadInput(
            "No way was found for the rooms “" + m_plan.namesOf(mostBlamed()) +
            "” to touch all their neighbours. Join by corridors, give them fewer links or more shapes, or raise the effort.");
    }

    std::vector<Connection> connectionsOf(const std::vector<Placed> &rooms, bool fansOut) const {
        std::vector<Connection> connections;
        connections.reserve(m_plan.links.size());
        for (const PlannedLink &link : m_plan.links) {
            const Placed from = rooms[link.from], to = rooms[link.to];
            connections.push_back({portsOf(from, link.from, m_gauge), portsOf(to, link.to, m_gauge),
                                   from.shape->isCave || to.shape->isCave});
        }
        if (fansOut)
            fanOut(m_plan, rooms, m_gauge, connections);
        return connections;
    }

    Layout routed() {
        const int attempts = 6 * m_effort;
        const std::vector<std::vector<Port>> borders = bordersOf(m_job, m_roles, m_ground, m_gauge);
        std::optional<Layout> best;
        int leastFlaws = INT_MAX;
        // A small plan is quick to lay out, and one long corridor in it stands out.
        int choices = std::clamp(80 / m_plan.size(), 1, 8);
        const int spareChoices = std::clamp((36 - m_plan.size()) / 2, 0, 8);
        int slack =
            m_gauge.wall == 1 && footprint(m_roles, m_leastGap + 1) * 3 < int64_t(m_ground.openCount()) * 2;
        int crowded = 0, blocked = 0;
        for (int attempt = 0;
             attempt < attempts && !(best && attempt > std::max(attempts / 3, 2 * spareChoices)); ++attempt) {
            m_job.progress(double(attempt) / attempts);
            if (attempt > 0)
                m_roles = m_casting.cast(crowded > (m_casting.keepsRooms() ? 12 : 24) ? Space::Cramped
                                         : crowded > 2                                ? Space::Tight
                                                                                      : Space::Ample);
            const int gap = m_leastGap + slack;
            // Corridors may have to go around the outer rooms.
            const int border =
                std::min(m_ground.bounds().width, m_ground.bounds().height) * std::min(blocked, 4) / 64;
            std::vector<Placed> rooms =
                sketchRooms(m_job, m_plan, m_roles, m_ground.bounds().grown(-border), gap + 1, 100 * blocked);
            if (const std::optional<int> homeless =
                    spaceRooms(m_job, m_roles, m_ground, gap, rooms, crowded > 4 && attempt % 4 != 0)) {
                ++m_blame[*homeless];
                ++crowded;
                slack = slack * 2 / 3;
                continue;
            }
            // Then the sketch has been loosened, and should stay so.
            const bool isDense = blocked > 1;
            if (!isDense)
                alignRooms(m_job, m_plan, m_roles, m_ground, gap, rooms);
            Router router = routerFor(rooms, borders);
            if (const std::optional<int> link =
                    router.routeAll(connectionsOf(rooms, isDense && blocked % 4 != 0), 1 + blocked)) {
                for (const int room : {m_plan.links[*link].from, m_plan.links[*link].to}) {
                    ++m_blame[room];
                    m_casting.enlarge(room);
                }
                ++blocked;
                slack += slack < 6 * (m_gauge.width + m_gauge.wall);
                continue;
            }
            const int unjoined = joinBorders(m_plan, rooms, borders, m_gauge, router);
            const int flaws = flawsOf(router.corridors(), gap) + (unjoined << 16);
            if (flaws < leastFlaws)
                best = {rooms, router.corridors(), unjoined};
            leastFlaws = std::min(leastFlaws, flaws);
            const bool isUgly = hasEyesore(std::span(best->corridors).first(m_plan.links.size()), gap);
            if (leastFlaws < 1 << 16) {
                --choices;
                if (isUgly ? choices <= -spareChoices : leastFlaws <= 2 * m_plan.size() || choices <= 0)
                    break;
                if (isDense && m_plan.links.size() * 2 > m_plan.rooms.size() * 3)
                    break;
            }
            // With a layout in hand, it can afford to try tight ones again.
            blocked = 0;
            slack = std::min(slack, 1);
        }
        if (best)
            return *best;
        if (crowded > 0)
            failForSpace(mostBlamed());
        throw BadInput("No way was found for all the corridors of “" + m_plan.namesOf(mostBlamed()) +
                       "”. Give them fewer links or more places for doors, or use a larger area.");
    }

    Job &m_job;
    const Plan &m_plan;
    int m_effort;
    Gauge m_gauge;
    /// Between the bounds of two rooms, for a corridor to fit.
    int m_leastGap;
    Casting m_casting;
    std::vector<Role> m_roles;
    Ground m_ground;
    std::vector<int> m_blame;
};

} // namespace

void layOut(Job &job, const Plan &plan, int effort) {
    if (const std::vector<int> tangle = tangledRooms(plan); !tangle.empty())
        throw BadInput("The flow is not planar: the links among “" + plan.namesOf(tangle) +
                       "” would have to cross. Remove one of them, or put a room where two cross.");
    const Plan complete = withLoneEnds(job, plan);
    Planner(job, complete, effort).run();
}

Params layoutParams(bool turns) {
    return castingParams(turns) +
           Params{
               choiceParam("join", "Join",
                           "Whether linked rooms have a corridor between them, or share a wall.", "corridor",
                           joinIds),
               corridorWidthParam(),
               wallThicknessParam("The least thickness of the walls between rooms and corridors, in tiles."),
               integerParam("effort", "Effort", "How long to search before giving up.", "10", 1, 100),
               wallParam(),
               floorParam(),
               outsideParam()};
}

Algorithm withLayoutNeeds(const Algorithm &algorithm) {
    return algorithm.withMargin(thickestWall)
        .withAsset("prefabs", WARREN_ASSET_PREFABS)
        .needing(WARREN_EXT_ROOMS)
        .needing(WARREN_EXT_PREFABS)
        .needing(WARREN_EXT_ENTITIES);
}

} // namespace warren::plugins

#include "common/locks.h"
#include "flows/layout.h"
#include "flows/planarity.h"

namespace warren::plugins {
namespace {

/// Whether it can be drawn with no room inside a loop, which would take long corridors around it.
bool isOpenToAllSides(Plan plan) {
    for (int room = 0; room < plan.size(); ++room)
        plan.links.push_back({room, plan.size()});
    plan.rooms.emplace_back();
    return isPlanar(plan);
}

/// Invents a plan. A main path leads from the entrance to the boss, and locks cut it into zones. The key of
/// each lies down a branch that leaves the very room with the lock, so the lock is seen first. Loops stay
/// within a zone, and what leads back from a key or a later zone opens only from there. So every gate is
/// needed, and whatever has been reached can be reached again.
class Author {
public:
    Author(Job &job, int rooms, int locks) : m_random(job.random), m_level(job.integer("level")) {
        int spare = rooms - 3 - 2 * locks;
        const int branches = std::min(job.integer("branches"), (spare + 1) / 2);
        spare -= branches;
        // What is left lengthens the main path of the zones, and the ways to the keys.
        std::vector<int> lengths(2 * size_t(locks) + 1);
        for (int i = 0; i < spare; ++i)
            ++lengths[i < std::ssize(lengths) ? (size_t(i) + job.random.below(2)) % lengths.size()
                                              : m_random.below(lengths.size())];
        const int firstColour = m_random.below(std::size(lockColours)), leverLock = m_random.between(1, 3);

        int last = add("start", -1);
        for (int lock = 0; lock < locks; ++lock) {
            last = add("hub", extend(last, lengths[2 * size_t(lock)]));
            const bool isLever = lock == leverLock;
            const std::string gate = lockOfLevel(
                isLever ? "portcullis" : lockColours[(firstColour + lock) % std::size(lockColours)].id,
                m_level);
            m_wing = lock + 1;
            const int way = extend(last, lengths[2 * size_t(lock) + 1]);
            m_keyRooms.push_back(add(m_random.chance(0.6) ? "shrine" : "library", way));
            m_plan.rooms.back().markers.push_back({isLever ? "lever" : "key", "", {{"opens", gate}}});
            m_wing = 0;
            m_door = gate;
            ++m_zone;
        }
        last = extend(last, lengths.back());
        const std::string bossDoor = lockOfLevel("boss_door", m_level);
        m_arena = add("arena", last);
        m_plan.rooms.back().markers.push_back({"boss", "", {{"opens", bossDoor}}});
        m_door = bossDoor;
        add("goal", m_arena);

        if (locks > 0 && job.boolean("shortcut"))
            addShortcut();
        for (int loop = 0; loop < job.integer("loops"); ++loop)
            addLoop();
        for (int branch = 0; branch < branches; ++branch)
            addTreasure(branch == 1);
    }

    const Plan &plan() const { return m_plan; }

private:
    struct Standing {
        int zone = 0;
        /// From 1 on the way to a key, and otherwise 0.
        int wing = 0;
    };

    /// Behind `m_door`, which is then a plain one again.
    int add(const std::string &tag, int parent) {
        const int number = ++m_counts[tag];
        const std::string noun = tag == "start" ? "entrance" : tag == "goal" ? "exit" : tag;
        m_plan.rooms.push_back({number > 1 ? noun + ' ' + std::to_string(number) : noun, {tag}});
        m_standings.push_back({m_zone, m_wing});
        if (parent >= 0)
            m_plan.links.push_back({parent, m_plan.size() - 1, std::exchange(m_door, "door")});
        return m_plan.size() - 1;
    }

    int extend(int room, int count) {
        for (int i = 0; i < count; ++i)
            room = add(m_random.chance(0.75) ? "hall" : "chamber", room);
        return room;
    }

    /// For each room, how many links away it is.
    std::vector<int> distancesFrom(int room, const std::vector<std::vector<int>> &neighbours) const {
        std::vector<int> distances(m_plan.rooms.size(), -1), queue{room};
        distances[room] = 0;
        for (size_t next = 0; next < queue.size(); ++next) {
            for (const int other : neighbours[queue[next]]) {
                if (distances[other] < 0) {
                    distances[other] = distances[queue[next]] + 1;
                    queue.push_back(other);
                }
            }
        }
        return distances;
    }

    bool hasDoorToSpare(int room, const std::vector<std::vector<int>> &neighbours) const {
        return room < m_arena &&
               std::ssize(neighbours[room]) < (holds(m_plan.rooms[room].tags, "hub") ? 4 : 3);
    }

    /// Adds one of the links that `doorBetween` allows, between rooms that lie a few links apart.
    bool addLink(const std::function<std::string(int from, int to)> &doorBetween) {
        constexpr int farthest = 5;
        const auto neighbours = m_plan.neighbours();
        std::vector<std::pair<int, PlannedLink>> choices;
        for (int from = 0; from < m_arena; ++from) {
            const std::vector<int> distances = distancesFrom(from, neighbours);
            for (int to = 0; to < from && hasDoorToSpare(from, neighbours); ++to) {
                if (distances[to] < 2 || distances[to] > farthest || !hasDoorToSpare(to, neighbours))
                    continue;
                // A loop of three rooms is hardly one.
                if (const std::string door = doorBetween(from, to); !door.empty())
                    choices.push_back(
                        {m_random.below(100) + (distances[to] == 2 ? 100 : 0), {from, to, door}});
            }
        }
        std::ranges::stable_sort(choices, {}, &std::pair<int, PlannedLink>::first);
        for (const auto &[rank, link] : choices) {
            m_plan.links.push_back(link);
            if (isOpenToAllSides(m_plan))
                return true;
            m_plan.links.pop_back();
        }
        return false;
    }

    void addShortcut() {
        addLink([&](int from, int to) {
            return m_standings[from].zone > m_standings[to].zone && m_standings[to].wing == 0 ? "shortcut"
                                                                                              : "";
        });
    }

    void addLoop() {
        addLink([&](int from, int to) {
            const Standing a = m_standings[from], b = m_standings[to];
            if (a.zone != b.zone)
                return "";
            if (a.wing == b.wing)
                return "door";
            if (std::ranges::count(m_keyRooms, from) == 0)
                return "";
            return holds(m_plan.rooms[to].tags, "hub") ? "door" : m_random.chance(0.5) ? "drop" : "shortcut";
        });
    }

    void addTreasure(bool isSecret) {
        const auto neighbours = m_plan.neighbours();
        std::vector<int> parents(size_t(m_arena), 0);
        std::iota(parents.begin(), parents.end(), 0);
        m_random.shuffle(parents);
        const int parent = std::ranges::min(parents, {}, [&](int room) {
            return std::pair(!hasDoorToSpare(room, neighbours), room == 0 ? 3 : neighbours[room].size());
        });
        m_door = isSecret ? "secret_door" : "door";
        add("vault", parent);
        m_plan.rooms.back().tags.emplace_back("treasure");
        m_plan.rooms.back().markers.push_back(
            {"chest", "", {{"gold", std::to_string(25 * m_level * m_random.between(2, 6))}}});
    }

    Random &m_random;
    int m_level;
    Plan m_plan;
    std::vector<Standing> m_standings;
    std::map<std::string, int> m_counts;
    std::vector<int> m_keyRooms;
    int m_arena = 0;
    /// Of the next room that is added.
    int m_zone = 0, m_wing = 0;
    std::string m_door = "door";
};

/// As many as fill the area without a squeeze.
int roomsThatFit(Job &job) {
    constexpr int most = 24;
    int64_t tiles = int64_t(job->width) * job->height;
    if (job->mask) {
        tiles = 0;
        forEachTile(job, [&](int x, int y) { tiles += job.writable(x, y); });
    }
    const int side = std::max(9, job.integer("room_size") + 3) + job.integer("corridor_width") +
                     2 * job.integer("wall_thickness");
    return int(std::clamp<int64_t>(tiles * 2 / (3 * side * side), 3, most));
}

void runAdventure(Job &job) {
    const bool isAutomatic = job.integer("rooms") == 0;
    const int wanted = job.integer("locks");
    for (int rooms = isAutomatic ? roomsThatFit(job) : std::max(3, job.integer("rooms"));;
         rooms -= 1 + rooms / 6) {
        const int locks = std::min(wanted, (rooms - 3) / 2);
        const Author author(job, rooms, locks);
        try {
            // A smaller plan is better than a long wait.
            layOut(job, author.plan(),
                   isAutomatic && rooms > 3 ? 1 + job.integer("effort") / 5 : job.integer("effort"));
        } catch (const BadInput &) {
            if (!isAutomatic || rooms == 3)
                throw;
            continue;
        }
        if (locks < wanted)
            job.warn("Only " + std::to_string(locks) + " of the " + std::to_string(wanted) +
                     " locks fit in " + std::to_string(rooms) + " rooms.");
        return job.reportMetric("locks", locks);
    }
}

} // namespace

Algorithm adventure() {
    const Params params =
        Params{
            integerParam("rooms", "Room count", "How many rooms there are; 0 fits them to the area.", "0", 0,
                         200),
            integerParam("locks", "Locks", "How many gates on the way need a key or a lever.", "2", 0,
                         int(std::size(lockColours))),
            integerParam("loops", "Loops", "The most links that lead back to an earlier room.", "2", 0, 20),
            integerParam("branches", "Side branches", "The most treasure rooms off the main path.", "2", 0,
                         50),
            booleanParam("shortcut", "Shortcut",
                         "Adds a way back past a lock, which opens from the far side.", true),
            levelParam()} +
        layoutParams(true);
    return withLayoutNeeds(generator<runAdventure>(
                               "adventure", "Adventure",
                               "A dungeon with a plot: locks before their keys, loops, treasure and a boss.",
                               params))
        .withMetric("locks", "Locks");
}

} // namespace warren::plugins

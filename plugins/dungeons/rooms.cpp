#include "common/disjoint_sets.h"
#include "dungeons/hallways.h"

namespace warren::plugins {
namespace {

enum class Hallways { Narrow, Wide, Mixed };
constexpr const char *hallwayIds[] = {"narrow", "wide", "mixed", nullptr};

struct RoomPair {
    int distance, first, second;
};

/// Pairs each room with its nearest few among those before it, which is enough to join them all.
std::vector<RoomPair> pairNeighbours(Job &job, const std::vector<Room> &rooms, int columns) {
    constexpr int stripWidth = 8, depth = 2, pairsARoom = 3;
    // The rooms come in reading order, so the last ones in each upright strip are the nearest.
    std::vector<std::vector<int>> strips(columns / stripWidth + 1);
    std::vector<RoomPair> pairs, near;
    for (int room = 0; room < int(rooms.size()); ++room) {
        job.tick();
        const Point centre = rooms[room].cells.centre();
        const int home = centre.x / stripWidth;
        near.clear();
        for (int reach = 0; room > 0 && reach < int(strips.size()) && (reach < 2 || near.size() < pairsARoom);
             ++reach) {
            for (int strip = home - reach; strip <= home + reach; strip += std::max(2 * reach, 1)) {
                if (strip < 0 || strip >= int(strips.size()))
                    continue;
                for (size_t i = 1; i <= std::min<size_t>(depth, strips[strip].size()); ++i) {
                    const int other = strips[strip][strips[strip].size() - i];
                    near.push_back({manhattan(centre, rooms[other].cells.centre()), other, room});
                }
            }
        }
        std::sort(near.begin(), near.end(), [](const RoomPair &a, const RoomPair &b) {
            return std::pair(a.distance, a.first) < std::pair(b.distance, b.first);
        });
        pairs.insert(pairs.end(), near.begin(), near.begin() + std::min<size_t>(pairsARoom, near.size()));
        strips[home].push_back(room);
    }
    std::stable_sort(pairs.begin(), pairs.end(),
                     [](const RoomPair &a, const RoomPair &b) { return a.distance < b.distance; });
    return pairs;
}

void runRooms(Job &job) {
    const auto hallways = Hallways(job.integer("hallways"));
    const Site site(job, hallways == Hallways::Narrow ? 1 : 2);
    requireSpaceForRoom(job, site);
    fillWithWall(job);
    // Thick walls keep rooms apart by themselves.
    std::vector<Room> rooms = scatterRooms(job, site, site.isThick() ? 0 : 1);
    for (const Room &room : rooms)
        drawRoom(job, room, site.floor);

    const double extra = job.real("extra_connections");
    DisjointSets joined(rooms.size());
    std::vector<std::pair<int, int>> chosen;
    std::vector<bool> hadChance(rooms.size());
    for (const RoomPair &pair : pairNeighbours(job, rooms, site.columns)) {
        if (joined.join(pair.first, pair.second)) {
            chosen.emplace_back(pair.second, pair.first);
        } else if (!hadChance[pair.second]) {
            hadChance[pair.second] = true;
            if (job.random.chance(extra))
                chosen.emplace_back(pair.second, pair.first);
        }
    }
    std::sort(chosen.begin(), chosen.end()); // Digging in reading order stays in the cache.
    for (const auto &[from, to] : chosen) {
        // A wide hallway would swallow a small room.
        const auto isLarge = [&](int room) {
            return std::min(rooms[room].cells.width, rooms[room].cells.height) > 2;
        };
        const bool narrow =
            hallways == Hallways::Mixed && !((isLarge(from) || isLarge(to)) && job.random.chance(0.5));
        const int width = narrow ? 1 : site.corridor;
        digHallway(job, site, rooms[from], rooms[to], width);
    }
    finishRooms(job, site, rooms);
    reportRooms(job, rooms);
}

} // namespace

Algorithm rooms() {
    const Params params =
        roomParams("0.4", "0") +
        Params{choiceParam("hallways", "Hallways", "Whether hallways are 1 tile wide, 2, or either.", "mixed",
                           hallwayIds),
               realParam("extra_connections", "Extra connections",
                         "The share of rooms that get one more hallway, which makes loops.", "0.2"),
               siteThicknessParam(),
               wallParam(),
               floorParam(),
               outsideParam()};
    return generator<runRooms>("rooms", "Rooms and hallways",
                               "Scattered rooms, joined directly by straight and bent hallways.", params)
        .withMargin(thickestWall)
        .withMetric("rooms", "Rooms");
}

} // namespace warren::plugins

#include "common/dead_ends.h"
#include "common/walls.h"

namespace warren::plugins {
namespace {

struct Breach {
    Rect tiles;
    int cost; ///< Its length, and more where it only grazes a corridor.
};

class Braider {
public:
    explicit Braider(Job &job)
        : m_job(job), m_corridors(job), m_floor(walkableTile(job, "floor")), m_wall(job.tile("wall")) {
        bool locks = false;
        forEachTile(job, [&](int x, int y) { locks |= job.locked(x, y); });
        if (locks)
            m_zones = unlockedComponents(job);
    }

    void braid() {
        const double amount = m_job.real("amount");
        for (const Point place : m_corridors.deadEnds()) {
            m_job.tick();
            if (m_job.random.chance(amount) && m_corridors.wayOut(place))
                breakOut(place);
        }
    }

private:
    static constexpr int thickestWall = 16;

    /// The wall between a place and the next corridor, if it can go without a leak or a way round a lock.
    std::optional<Breach> breachFrom(Point place, int direction) const {
        const Point forward = sides[direction], across = sides[1 - direction % 2];
        const Rect first = m_corridors.edge(place + forward, direction);
        const auto solid = [&](Point tile) {
            return m_job.canOpen(tile.x, tile.y) && !m_job.walkable(tile.x, tile.y);
        };
        const auto closed = [&](Point tile) { return !m_job.walkable(tile.x, tile.y); };
        const auto allowed = [&](Point tile) {
            return closed(tile) || !m_zones || m_zones->at(tile) == m_zones->at(place);
        };
        Rect slice = first;
        for (int length = 1; length <= thickestWall && slice.all(solid);
             ++length, slice = slice.moved(forward)) {
            const Rect ahead = slice.moved(forward), left = slice.moved(across),
                       right = slice.moved(across * -1);
            if (!ahead.all(allowed) || !left.all(allowed) || !right.all(allowed))
                break;
            const bool grazes = !left.all(closed) || !right.all(closed);
            if (grazes || !ahead.all(closed)) {
                const Rect tiles{std::min(first.x, slice.x), std::min(first.y, slice.y),
                                 first.width + std::abs(slice.x - first.x),
                                 first.height + std::abs(slice.y - first.y)};
                return Breach{tiles, length + (grazes ? thickestWall : 0)};
            }
        }
        return std::nullopt;
    }

    void breakOut(Point place) {
        std::optional<Breach> best;
        for (int direction = 0, equals = 0; direction < 4; ++direction) {
            const auto breach = breachFrom(place, direction);
            if (!breach || (best && breach->cost > best->cost))
                continue;
            equals = best && breach->cost == best->cost ? equals + 1 : 1;
            if (m_job.random.below(equals) == 0)
                best = breach;
        }
        if (!best)
            return;
        best->tiles.forEach([&](Point tile) {
            m_job.set(tile.x, tile.y, m_floor);
            wallIn(m_job, tile, m_wall);
        });
        m_job.step();
    }

    Job &m_job;
    Corridors m_corridors;
    uint8_t m_floor, m_wall;
    std::optional<Components> m_zones; // Between the locked doors, where there are any.
};

void runBraid(Job &job) {
    Braider(job).braid();
}

} // namespace

Algorithm braid() {
    return filter<runBraid>(
        "braid", "Braid", "Breaks through the walls of dead ends, which makes loops.",
        Params{realParam("amount", "Amount", "The chance that a dead end is opened.", "1")} +
            corridorsParams() + Params{floorParam()});
}

} // namespace warren::plugins

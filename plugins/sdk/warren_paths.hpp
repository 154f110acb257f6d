// Distances and cheapest paths for C++11; warren_paths.h documents them. A cancel leaves `run`.
//
// warren_plugin.hpp does not include this, as its names could clash with a plugin's own.
#ifndef WARREN_PATHS_HPP
#define WARREN_PATHS_HPP

#include "warren_job.hpp"

#include <exception>

namespace warren {
namespace sdk {

/// What each kind costs to enter. It begins as the job's traits are now.
class KindCosts {
public:
    explicit KindCosts(const Job &job) { warren_kind_costs(job.raw(), m_costs); }

    /// A cost of 0 shuts the kind.
    KindCosts &set(uint8_t kind, uint16_t cost) {
        m_costs[kind] = cost;
        return *this;
    }
    /// Lets a tunnel pass through a kind. No solid tile is then entered unless Job::canOpen holds.
    KindCosts &dig(uint8_t kind, uint16_t cost) {
        m_digs = true;
        return set(kind, cost);
    }

    warren_ground ground() const { return {m_costs, nullptr, nullptr, m_digs}; }

private:
    uint16_t m_costs[256];
    bool m_digs = false;
};

namespace detail {

template <typename Search>
void searchOn(const KindCosts &costs, Search search) {
    const warren_ground ground = costs.ground();
    check(search(&ground));
}

template <typename CostAt, typename Search>
void searchOn(const CostAt &costAt, Search search) {
    struct Caller {
        const CostAt &function;
        std::exception_ptr error;
    } caller{costAt, nullptr};
    // An exception waits until the search, which is C, has freed its memory.
    const auto ask = [](void *data, int32_t x, int32_t y) -> uint16_t {
        Caller &asked = *static_cast<Caller *>(data);
        try {
            return asked.error ? uint16_t(0) : uint16_t(asked.function(x, y));
        } catch (...) {
            asked.error = std::current_exception();
            return 0;
        }
    };
    const warren_ground ground{nullptr, ask, &caller, 0};
    const warren_status status = search(&ground);
    if (caller.error)
        std::rethrow_exception(caller.error);
    check(status);
}

} // namespace detail

/// The number of four-way steps from each tile to the nearest source. Iterating it gives the tiles that
/// were reached, nearest first.
class DistanceField {
public:
    /// Over the walkable tiles.
    DistanceField(const Job &job, const std::vector<warren_point> &sources)
        : DistanceField(job, sources, KindCosts(job)) {}

    /// `ground` is a KindCosts, or a function of x and y that tells whether a tile can be entered.
    template <typename Ground>
    DistanceField(const Job &job, const std::vector<warren_point> &sources, const Ground &ground)
        : DistanceField() {
        detail::searchOn(ground, [&](const warren_ground *raw) {
            return warren_distances_init(&m_field, job.raw(), raw, sources.data(), uint32_t(sources.size()));
        });
    }
    DistanceField(DistanceField &&other) noexcept : DistanceField() { std::swap(m_field, other.m_field); }
    DistanceField &operator=(DistanceField &&other) noexcept {
        std::swap(m_field, other.m_field);
        return *this;
    }
    ~DistanceField() { warren_distances_free(&m_field); }

    /// 0 on a source, or WARREN_UNREACHED. Takes any position.
    int at(int x, int y) const { return warren_distance(&m_field, x, y); }
    /// The greatest distance, or WARREN_UNREACHED if no source could be entered.
    int greatest() const { return m_field.count ? at(end()[-1].x, end()[-1].y) : int(WARREN_UNREACHED); }

    const warren_point *begin() const { return m_field.reached; }
    const warren_point *end() const { return m_field.reached + m_field.count; }

private:
    // A constructor that delegates to this one may throw, and the destructor still runs.
    DistanceField() : m_field() {}

    warren_distances m_field;
};

/// Every tile of a cheapest path from the start to any goal, or none. `moves` is 4 or 8. `ground` is a
/// KindCosts, or a function of x and y that gives a tile's cost: 1 to 65535, or 0 to shut it.
template <typename Ground>
std::vector<warren_point> findPath(const Job &job, warren_point start, const std::vector<warren_point> &goals,
                                   uint32_t moves, const Ground &ground) {
    struct Found {
        warren_path path;
        ~Found() { warren_path_free(&path); }
    } found{};
    detail::searchOn(ground, [&](const warren_ground *raw) {
        return warren_path_find(&found.path, job.raw(), raw, moves, start, goals.data(),
                                uint32_t(goals.size()));
    });
    return std::vector<warren_point>(found.path.points, found.path.points + found.path.count);
}

/// The same over the walkable tiles, at their own costs.
inline std::vector<warren_point> findPath(const Job &job, warren_point start,
                                          const std::vector<warren_point> &goals, uint32_t moves = 4) {
    return findPath(job, start, goals, moves, KindCosts(job));
}

} // namespace sdk
} // namespace warren

#endif

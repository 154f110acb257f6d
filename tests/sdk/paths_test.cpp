// Compares the SDK's distances and paths with a plain search, on random ground.
#include "mock_job.h"

#include "warren_paths.hpp"

#include <algorithm>
#include <cmath>

using namespace warren::sdk;
using namespace warren::test;

namespace {

using Points = std::vector<warren_point>;

constexpr double never = INFINITY;
const Params noParams;

/// A random area, a random way to price it, and what each tile then costs, worked out without the SDK.
struct Case {
    enum Pricing { Traits, Table, Digging, Function };

    explicit Case(uint64_t seed)
        : random(seed), pricing(Pricing(seed % 4)), moves(random.chance(0.5) ? 4 : 8),
          job{random.between(1, 24), random.between(1, 16)} {
        const int least = random.between(1, 4);
        for (const int kind : {WARREN_TILE_FLOOR, WARREN_TILE_SAND, WARREN_TILE_WATER}) {
            const int most = kind == WARREN_TILE_WATER ? 1000 : 5;
            job.kinds[kind] = {WARREN_TRAIT_DEFINED | WARREN_TRAIT_WALKABLE,
                               uint16_t(random.between(least, most))};
            table[kind] = uint16_t(random.between(least - 1, 9));
        }
        table[WARREN_TILE_WALL] = uint16_t(random.between(least, 20));
        scatterTiles();
        for (int y = 0; y < job.height; ++y)
            for (int x = 0; x < job.width; ++x)
                costs.push_back(price(x, y));
        start = anywhere();
        goals.resize(random.chance(0.5) ? 1 : random.below(6));
        std::generate(goals.begin(), goals.end(), [&] { return anywhere(); });
    }

    void scatterTiles() {
        const double walls = random.below(5) / 10.0;
        const uint8_t open[] = {WARREN_TILE_FLOOR, WARREN_TILE_FLOOR, WARREN_TILE_SAND, WARREN_TILE_WATER};
        const int variety = random.between(1, 4);
        uint8_t *mask = job.writable.data() + job.stride + 1;
        job.mask = mask;
        for (int y = 0; y < job.height; ++y) {
            for (int x = 0; x < job.width; ++x) {
                const uint8_t solid = random.chance(0.1) ? WARREN_TILE_NOTHING : WARREN_TILE_WALL;
                job.tiles[y * job.stride + x] = random.chance(walls) ? solid : open[random.below(variety)];
                mask[y * job.stride + x] = random.chance(0.7);
            }
        }
    }

    uint16_t price(int x, int y) {
        const uint8_t tile = warren_tile(&job, x, y);
        if (pricing == Function)
            return random.chance(0.2) ? 0 : random.between(1, random.chance(0.1) ? UINT16_MAX : 3);
        if (pricing == Digging && tile == WARREN_TILE_WALL && !warren_can_open(&job, x, y))
            return 0;
        return pricing == Traits ? job.kinds[tile].cost : table[tile];
    }

    /// Now and then in the margin.
    warren_point anywhere() {
        const int beyond = random.chance(0.1);
        return {random.between(-beyond, job.width - 1 + beyond),
                random.between(-beyond, job.height - 1 + beyond)};
    }

    bool contains(warren_point at) const {
        return at.x >= 0 && at.y >= 0 && at.x < job.width && at.y < job.height;
    }
    int indexOf(warren_point at) const { return at.y * job.width + at.x; }
    uint16_t costAt(warren_point at) const { return contains(at) ? costs[indexOf(at)] : 0; }

    double stepCost(warren_point from, warren_point to, uint32_t allowed) const {
        const int across = std::abs(to.x - from.x), down = std::abs(to.y - from.y);
        if (std::max(across, down) != 1 || !costAt(to))
            return never;
        if (across + down == 1)
            return costAt(to);
        const bool fits = allowed == 8 && costAt({from.x, to.y}) && costAt({to.x, from.y});
        return fits ? costAt(to) * std::sqrt(2.0) : never;
    }

    /// Improves on every step until nothing changes.
    template <typename StepCost>
    std::vector<double> cheapestFrom(const Points &sources, StepCost costOf) const {
        std::vector<double> best(costs.size(), never);
        for (const warren_point source : sources)
            if (costAt(source))
                best[indexOf(source)] = 0;
        for (bool changed = true; std::exchange(changed, false);) {
            for (int tile = 0; tile < int(costs.size()); ++tile) {
                const warren_point from{tile % job.width, tile / job.width};
                for (int near = 0; near < 9 && best[tile] < never; ++near) {
                    const warren_point to{from.x + near % 3 - 1, from.y + near / 3 - 1};
                    if (contains(to) && best[tile] + costOf(from, to) < best[indexOf(to)]) {
                        best[indexOf(to)] = best[tile] + costOf(from, to);
                        changed = true;
                    }
                }
            }
        }
        return best;
    }

    /// The pricing as C gives it. Null for the traits.
    const warren_ground *ground() {
        rawGround = {table.data(), nullptr, this, pricing == Digging};
        if (pricing == Function)
            rawGround.cost_at = [](void *data, int32_t x, int32_t y) {
                const Case &self = *static_cast<Case *>(data);
                expect(self.contains({x, y}), "only the area is asked about");
                return self.costAt({x, y});
            };
        return pricing == Traits ? nullptr : &rawGround;
    }

    /// Calls `use` with the pricing as C++ gives it, which is no argument for the traits.
    template <typename Use>
    auto withGround(const Job &wrapped, Use use) const {
        if (pricing == Traits)
            return use();
        if (pricing == Function)
            return use([&](int x, int y) { return costAt({x, y}); });
        KindCosts kinds(wrapped);
        for (int kind = 0; kind < 256; ++kind)
            kinds.set(kind, table[kind]);
        return use(pricing == Digging ? kinds.dig(WARREN_TILE_WALL, table[WARREN_TILE_WALL]) : kinds);
    }

    Random random;
    Pricing pricing;
    uint32_t moves;
    MockJob job;
    std::array<uint16_t, 256> table{};
    std::vector<uint16_t> costs;
    warren_ground rawGround{};
    warren_point start{};
    Points goals;
};

bool same(warren_point a, warren_point b) {
    return a.x == b.x && a.y == b.y;
}

bool isClose(double a, double b) {
    return std::abs(a - b) <= 1e-8 * b;
}

void distancesAreThoseOfAPlainSearch(Case &given) {
    const std::vector<double> best = given.cheapestFrom(given.goals, [&](warren_point from, warren_point to) {
        return given.stepCost(from, to, 4) < never ? 1 : never;
    });
    const Job job(&given.job, noParams);
    const DistanceField field = given.withGround(
        job, [&](const auto &...ground) { return DistanceField(job, given.goals, ground...); });

    int reached = 0, greatest = WARREN_UNREACHED;
    for (int y = -2; y < job->height + 2; ++y) {
        for (int x = -2; x < job->width + 2; ++x) {
            const double steps = given.contains({x, y}) ? best[given.indexOf({x, y})] : never;
            expect(field.at(x, y) == (steps < never ? int(steps) : -1), "a distance is the least");
            reached += steps < never;
            greatest = std::max(greatest, field.at(x, y));
        }
    }
    expect(field.greatest() == greatest, "the greatest distance is known");
    expect(field.end() - field.begin() == reached, "each tile that was reached is listed once");
    expect(std::is_sorted(
               field.begin(), field.end(),
               [&](warren_point a, warren_point b) { return field.at(a.x, a.y) < field.at(b.x, b.y); }),
           "the nearest tiles come first");
}

/// Returns whether there is a path.
bool aPathIsLegalAndCheapest(Case &given) {
    const auto stepCost = [&](warren_point from, warren_point to) {
        return given.stepCost(from, to, given.moves);
    };
    const std::vector<double> best = given.cheapestFrom({given.start}, stepCost);
    double cheapest = never;
    for (const warren_point goal : given.goals)
        if (given.contains(goal))
            cheapest = std::min(cheapest, best[given.indexOf(goal)]);

    warren_path path;
    const warren_status status = warren_path_find(&path, &given.job, given.ground(), given.moves, given.start,
                                                  given.goals.data(), uint32_t(given.goals.size()));
    const Points points(path.points, path.points + path.count);
    const double stated = path.cost;
    warren_path_free(&path);
    expect(status == WARREN_OK, "the search succeeds");
    expect(points.empty() == (cheapest == never), "a path is found just where there is one");

    const Job job(&given.job, noParams);
    const Points again = given.withGround(job, [&](const auto &...ground) {
        return findPath(job, given.start, given.goals, given.moves, ground...);
    });
    expect(std::ranges::equal(points, again, same), "C++ finds the same path");
    if (points.empty())
        return false;

    double walked = 0;
    for (size_t i = 1; i < points.size(); ++i)
        walked += stepCost(points[i - 1], points[i]);
    expect(same(points.front(), given.start), "a path begins at the start");
    expect(std::ranges::any_of(given.goals, [&](warren_point goal) { return same(goal, points.back()); }),
           "a path ends on a goal");
    expect(isClose(walked, cheapest), "a path is legal and cheapest");
    expect(isClose(stated, cheapest), "a path states its cost");
    return true;
}

void openGroundIsCrossedWithoutADetour() {
    const MockJob job(300, 200);
    const warren_point goal{299, 199};
    for (const uint32_t moves : {4, 8}) {
        warren_path path;
        warren_path_find(&path, &job, nullptr, moves, {0, 0}, &goal, 1);
        const bool direct = path.expanded + 1 == path.count;
        warren_path_free(&path);
        expect(direct, "only the path's own tiles are expanded");
    }
}

/// Stored recipes hold tunnels, so the choice among equal paths is part of the SDK's contract.
void tiesAreBrokenAsEver() {
    uint64_t hash = 0;
    for (uint64_t seed = 1; seed <= 200; ++seed) {
        Case given(seed);
        const Job job(&given.job, noParams);
        const auto isOpen = [&](int x, int y) { return given.costAt({x, y}) != 0; };
        for (const warren_point at : findPath(job, given.start, given.goals, given.moves, isOpen))
            hash = warren_hash(hash, at.x, at.y);
        for (const warren_point at : DistanceField(job, given.goals, isOpen))
            hash = warren_hash(hash, at.x, at.y);
    }
    expect(hash == 0x9D70D941EB4A8782, "the same job gives the same tiles as in every release");
}

template <typename Error, typename Work>
bool throws(Work work) {
    try {
        work();
    } catch (const Error &) {
        return true;
    }
    return false;
}

void aLongSearchCanBeCancelled() {
    MockJob mock(300, 300);
    mock.tiles[299 * mock.stride + 298] = mock.tiles[298 * mock.stride + 299] = WARREN_TILE_WALL;
    const Job job(&mock, noParams);
    const warren_point start{0, 0}, goal{299, 299};
    mock.pollsLeft = 3;
    expect(throws<Stop>([&] { DistanceField(job, {start}).greatest(); }), "a cancel ends a distance field");
    mock.pollsLeft = 3;
    expect(throws<Stop>([&] { findPath(job, start, {goal}); }), "a cancel ends a path search");
}

void anExceptionOfTheCallersFunctionReachesTheCaller() {
    const MockJob mock(9, 9);
    const Job job(&mock, noParams);
    const auto fussy = [](int x, int) { return x == 4 ? throw BadInput("No.") : 1; };
    const warren_point start{0, 0}, goal{8, 8};
    expect(throws<BadInput>([&] { DistanceField(job, {start}, fussy).greatest(); }), "a field passes it on");
    expect(throws<BadInput>([&] { findPath(job, start, {goal}, 4, fussy); }), "a search passes it on");
}

} // namespace

int main() {
    constexpr int seeds = 3000;
    int found = 0;
    bool passed = true;
    for (int seed = 1; seed <= seeds && passed; ++seed) {
        passed = passes("seed " + std::to_string(seed), [&] {
            Case given(seed);
            distancesAreThoseOfAPlainSearch(given);
            found += aPathIsLegalAndCheapest(given);
        });
    }
    passed =
        passed && passes("all seeds", [&] {
            expect(found > seeds / 4 && found < seeds * 3 / 4, "many cases have a path, and many have none");
        });
    passed &= passes("open ground", openGroundIsCrossedWithoutADetour);
    passed &= passes("ties", tiesAreBrokenAsEver);
    passed &= passes("cancel", aLongSearchCanBeCancelled);
    passed &= passes("exception", anExceptionOfTheCallersFunctionReachesTheCaller);
    return passed ? 0 : 1;
}

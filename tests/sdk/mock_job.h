// What the SDK's tests share: a job without a host, and a way to fail without Qt.
#pragma once

#include "warren_job.hpp"

#include <array>
#include <cstdio>
#include <map>

namespace warren::test {

/// An area of floor with a margin of one tile, in the middle of a larger map. The margin is floor too, so
/// that what strays into it finds a shortcut.
struct MockJob : warren_job {
    MockJob(int columns, int rows)
        : warren_job(), storage(size_t(columns + 3) * size_t(rows + 2), WARREN_TILE_FLOOR),
          writable(storage.size()) {
        struct_size = sizeof(warren_job);
        width = columns;
        height = rows;
        margin = origin_x = origin_y = 1;
        map_width = columns + 2;
        map_height = rows + 2;
        stride = columns + 3;
        tiles = storage.data() + stride + 1;
        traits = kinds.data();
        host_data = this;
        kinds[WARREN_TILE_NOTHING] = kinds[WARREN_TILE_WALL] = {WARREN_TRAIT_DEFINED, 0};
        kinds[WARREN_TILE_FLOOR] = {WARREN_TRAIT_DEFINED | WARREN_TRAIT_WALKABLE, 1};
        progress = [](const warren_job *job, double) -> int32_t { return of(job).pollsLeft-- <= 0; };
        fail = [](const warren_job *job, warren_status status, const char *text) {
            of(job).message = text;
            return status;
        };
        get_extension = [](const warren_job *job, const char *id) { return of(job).extensions[id]; };
    }
    MockJob(const MockJob &) = delete;
    MockJob &operator=(const MockJob &) = delete;

    static MockJob &of(const warren_job *job) { return *static_cast<MockJob *>(job->host_data); }

    std::vector<uint8_t> storage;
    std::vector<uint8_t> writable; ///< Laid out like `storage`, for a test that sets `mask`.
    std::array<warren_traits, 256> kinds{};
    std::map<std::string, const void *> extensions;
    int pollsLeft = INT32_MAX; ///< The user cancels after these.
    std::string message;
};

inline void expect(bool holds, const char *claim) {
    if (!holds)
        throw std::runtime_error(std::string("It does not hold that ") + claim + ".");
}

/// Prints why a test fails, and returns whether it passes.
template <typename Test>
bool passes(const std::string &name, Test test) {
    try {
        test();
        return true;
    } catch (const std::exception &error) {
        std::fprintf(stderr, "%s: %s\n", name.c_str(), error.what());
    } catch (const sdk::Stop &stop) {
        std::fprintf(stderr, "%s: stopped with status %d.\n", name.c_str(), stop.status);
    }
    return false;
}

} // namespace warren::test

#include "base/parallel.h"

#if WARREN_THREADS
#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>
#endif

namespace warren {

#if WARREN_THREADS

int coreCount() {
    return std::max(1, int(std::thread::hardware_concurrency()));
}

void parallelFor(int count, const std::function<void(int)> &work) {
    std::atomic<int> next = 0;
    const auto drain = [&] {
        try {
            for (int index = next++; index < count; index = next++)
                work(index);
        } catch (...) {
            next = count;
            throw;
        }
    };
    // Threads of its own, not a pool's: callers already run in the pool, and would wait on each other.
    std::vector<std::future<void>> helpers;
    const int threads = count > 1 ? std::min(count, coreCount()) : 1;
    // Where the system has no thread to spare, a helper is deferred, and finds nothing left to do.
    for (int i = 1; i < threads; ++i)
        helpers.push_back(std::async(std::launch::async | std::launch::deferred, drain));
    drain();
    for (auto &helper : helpers)
        helper.get();
}

#else

int coreCount() {
    return 1;
}

void parallelFor(int count, const std::function<void(int)> &work) {
    for (int index = 0; index < count; ++index)
        work(index);
}

#endif

} // namespace warren

#include "model/parallel.h"

#include <QThread>

#include <atomic>
#include <future>
#include <vector>

namespace warren {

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
    const int threads = count > 1 ? std::min(count, QThread::idealThreadCount()) : 1;
    // Where the system has no thread to spare, a helper is deferred, and finds nothing left to do.
    for (int i = 1; i < threads; ++i)
        helpers.push_back(std::async(std::launch::async | std::launch::deferred, drain));
    drain();
    for (auto &helper : helpers)
        helper.get();
}

} // namespace warren

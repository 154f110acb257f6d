#pragma once

#include "model/recipe.h"

#include <condition_variable>
#include <functional>
#include <map>
#include <thread>

namespace warren {

/// Works out `outcomeOf` for offsets 0 to `last` on several threads, and hands the outcomes over in order.
template <typename Outcome>
class OrderedWork {
public:
    OrderedWork(Seed last, int threads, const std::function<Outcome(Seed)> &outcomeOf) : m_last(last) {
        for (int i = 0; i < threads; ++i)
            m_threads.emplace_back([this, &outcomeOf] { work(outcomeOf); });
    }
    Q_DISABLE_COPY_MOVE(OrderedWork)

    ~OrderedWork() {
        {
            const std::lock_guard lock(m_mutex);
            m_exhausted = true;
        }
        m_roomMade.notify_all();
        for (std::thread &thread : m_threads)
            thread.join();
    }

    Outcome take(Seed offset) {
        std::unique_lock lock(m_mutex);
        m_awaited = offset;
        m_roomMade.notify_all();
        // Polled: being woken for each seed would cost as much as a small map does.
        while (!m_ready.contains(offset)) {
            lock.unlock();
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
            lock.lock();
        }
        return std::move(m_ready.extract(offset).mapped());
    }

private:
    void work(const std::function<Outcome(Seed)> &outcomeOf) {
        constexpr Seed mostAhead = 4096;
        std::unique_lock lock(m_mutex);
        for (;;) {
            m_roomMade.wait(
                lock, [this] { return m_exhausted || m_next < m_awaited || m_next - m_awaited < mostAhead; });
            if (m_exhausted)
                return;
            const Seed offset = m_next++;
            m_exhausted = offset == m_last;
            lock.unlock();
            Outcome outcome = outcomeOf(offset);
            lock.lock();
            m_ready.emplace(offset, std::move(outcome));
        }
    }

    std::mutex m_mutex;
    std::condition_variable m_roomMade;
    std::map<Seed, Outcome> m_ready;
    Seed m_last, m_next = 0, m_awaited = 0;
    bool m_exhausted = false;
    std::vector<std::thread> m_threads;
};

} // namespace warren

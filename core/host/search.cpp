#include "host/search.h"

#include "analysis/check.h"

#include <QThread>

#include <condition_variable>
#include <map>
#include <thread>

namespace warren {
namespace {

struct Outcome {
    std::optional<Metrics> metrics = {};
    /// A plugin's failure on this seed.
    QString failure = {};
    /// What would go wrong on any seed.
    std::exception_ptr error = {};
};

/// Works out `outcomeOf` for offsets 0 to `last` on several threads, and hands the outcomes over in order.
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

void keepBest(std::vector<SearchHit> &hits, const SearchOptions &options) {
    std::ranges::stable_sort(hits, {}, [&](const SearchHit &hit) {
        return *hit.metrics.value(options.best) * (options.lowestFirst ? 1 : -1);
    });
    if (options.limit > 0 && std::ssize(hits) > options.limit)
        hits.resize(options.limit);
}

} // namespace

void searchSeeds(const Host &host, const Map &map, const Recipe &recipe, const Mask &selection,
                 const SearchOptions &options, const SearchObserver &observer) {
    if (options.first > options.last)
        throw Error(Tr::tr("The first seed is above the last."));
    if (!options.best.isEmpty())
        Metrics().value(options.best);

    const std::function<Outcome(Seed)> outcomeOf = [&](Seed offset) -> Outcome {
        try {
            Recipe seeded = recipe;
            seeded.seed = options.first + offset;
            const Progress quiet = options.progress.quiet();
            return {
                check(rollRecipe(host, map, seeded, selection, {.region = options.region, .progress = quiet})
                          .map,
                      quiet)
                    .metrics};
        } catch (const PluginError &error) {
            return {.failure = error.message()};
        } catch (...) {
            return {.error = std::current_exception()};
        }
    };
    const Seed last = options.last - options.first;
    OrderedWork work(last, options.threads > 0 ? options.threads : QThread::idealThreadCount(), outcomeOf);
    std::vector<SearchHit> ranked;
    for (Seed offset = 0, found = 0;; ++offset) {
        const Outcome outcome = work.take(offset);
        const Seed seed = options.first + offset;
        if (outcome.error)
            std::rethrow_exception(outcome.error);
        options.progress.report((double(offset) + 1) / (double(last) + 1));
        if (!outcome.metrics) {
            observer.failure(seed, outcome.failure);
        } else if (meetsAll(*outcome.metrics, options.requirements)) {
            if (options.best.isEmpty()) {
                observer.hit({seed, *outcome.metrics});
                if (++found == Seed(options.limit))
                    return;
            } else if (outcome.metrics->value(options.best)) {
                ranked.push_back({seed, *outcome.metrics});
                if (options.limit > 0 && std::ssize(ranked) / 2 > options.limit + 1000)
                    keepBest(ranked, options);
            }
        }
        if (offset == last)
            break;
    }
    keepBest(ranked, options);
    for (const SearchHit &hit : ranked)
        observer.hit(hit);
}

} // namespace warren

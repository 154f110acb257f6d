#include "host/host.h"

#include "host/worker.h"

#include <map>
#include <mutex>

namespace warren {

/// A rescan makes a new Host, so a rebuilt plugin never meets an old worker.
struct Host::Pool {
    std::mutex mutex;
    std::multimap<QString, std::unique_ptr<Worker>> idle;
};

Host::Host(Catalog catalog, RunLimits limits, Log log)
    : m_catalog(std::move(catalog)), m_limits(limits), m_log(std::move(log)),
      m_pool(std::make_shared<Pool>()) {}

Host Host::guardedBy(Guard guard) const {
    Host guarded = *this;
    guarded.m_limits.guard = guard;
    return guarded;
}

void Host::log(const QString &algorithm, const QString &text) const {
    if (m_log && !text.isEmpty())
        m_log(algorithm, text);
}

std::unique_ptr<Worker> Host::takeWorker(const LibraryFile &file) const {
    const std::lock_guard lock(m_pool->mutex);
    while (auto node = m_pool->idle.extract(file.path))
        if (node.mapped()->isRunning())
            return std::move(node.mapped());
    return nullptr;
}

void Host::keepWorker(const LibraryFile &file, std::unique_ptr<Worker> worker) const {
    const std::lock_guard lock(m_pool->mutex);
    m_pool->idle.emplace(file.path, std::move(worker));
}

void Host::endIdleWorkers() const {
    const std::lock_guard lock(m_pool->mutex);
    m_pool->idle.clear();
}

} // namespace warren

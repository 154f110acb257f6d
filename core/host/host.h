#pragma once

#include "host/catalog.h"
#include "host/run_limits.h"
#include "model/error.h"

#include <functional>

namespace warren {

class Worker;

/// A plugin crashed, failed, timed out or broke the ABI.
class PluginError : public Error {
public:
    PluginError(const QString &message, QString algorithmId)
        : Error(message, Cause::Plugin), algorithm(std::move(algorithmId)) {}

    /// As `library/id`.
    QString algorithm;
    /// Its only fault is that it had to be killed after a cancel. Only a strict job reports that.
    bool ignoredCancel = false;
};

/// The plugins and the workers that run them. Copies share the workers, and any thread may use them.
class Host {
public:
    /// Receives what a plugin printed, on the thread that ran it.
    using Log = std::function<void(const QString &algorithm, const QString &text)>;

    explicit Host(Catalog catalog = {}, RunLimits limits = {}, Log log = {});

    const Catalog &catalog() const { return m_catalog; }
    const RunLimits &limits() const { return m_limits; }
    /// With the same plugins and workers.
    Host guardedBy(Guard guard) const;
    void log(const QString &algorithm, const QString &text) const;

    /// An idle worker that holds this library; null if there is none.
    std::unique_ptr<Worker> takeWorker(const LibraryFile &file) const;
    /// Keeps a worker whose job went well for the next one.
    void keepWorker(const LibraryFile &file, std::unique_ptr<Worker> worker) const;
    void endIdleWorkers() const;

private:
    struct Pool;

    Catalog m_catalog;
    RunLimits m_limits;
    Log m_log;
    std::shared_ptr<Pool> m_pool;
};

} // namespace warren

#pragma once

#include "host/process.h"
#include "host/protocol.h"
#include "host/run_limits.h"
#include "model/private_folder.h"
#include "model/progress.h"

#include <QDeadlineTimer>

namespace warren {

/// What went wrong with a worker, as the rest of a sentence whose subject is the plugin.
struct WorkerFault {
    enum class Type { Failure, Timeout, IgnoredCancel };
    QString what;
    Type type = Type::Failure;
};

/// A worker process that holds one library. After any exception it must be dropped.
class Worker {
public:
    struct Message {
        wire::Type type;
        std::string body;
    };

    static constexpr double loadSeconds = 10;
    static WorkerFault timeout(double seconds);
    /// What a wire::Malformed means to a user.
    static WorkerFault garbled();

    explicit Worker(const QString &libraryPath);

    SharedMemory &memory() { return m_memory; }
    bool isRunning() const { return m_process.isRunning(); }

    /// Waits for the library to load, and returns its encoded wire::Description.
    std::string greeting(const RunLimits &limits, const Progress &progress);

    /// Begins a job whose window is already in the memory.
    void start(wire::Run &request, const RunLimits &limits);
    /// Waits for the job's next message. Passes on progress and a cancel, and enforces the limits.
    Message next(const Progress &progress);

    /// What the plugin has printed since the last call. Of a flood, only the start and the end.
    QString takePrinted();

private:
    wire::Control &control() const;
    std::optional<Message> takeMessage();
    void watch(const Progress &progress);

    SharedMemory m_memory;
    Process m_process;
    RunLimits m_limits;
    QDeadlineTimer m_deadline;
    QDeadlineTimer m_cancelDeadline;
    QDeadlineTimer m_nextMemoryCheck;
    std::string m_request;
    std::string_view m_outgoing;
    std::string m_incoming;
    QByteArray m_printed;
    qint64 m_omitted = 0;
};

} // namespace warren

#include "host/worker/worker.h"

#include "model/parameter.h"

namespace warren {
namespace {

constexpr int pollMilliseconds = 10;
constexpr int cancelGraceMilliseconds = 300;
constexpr qsizetype keptOutput = 8192;

/// Throws an Error where the plugin is not to blame.
QString described(const wire::Refusal &refusal) {
    const QString detail = QString::fromStdString(refusal.detail);
    switch (refusal.cause) {
    case wire::Refusal::Unloadable:
        return Tr::tr("is refused by the system's loader: %1").arg(detail);
    case wire::Refusal::NoEntry:
        return Tr::tr("does not export the symbol warren_plugin_entry");
    case wire::Refusal::OtherAbi:
        return Tr::tr("is built for ABI version %1, and this Warren takes version %2")
            .arg(detail)
            .arg(WARREN_ABI_MAJOR);
    case wire::Refusal::NoThread:
        throw Error(Tr::tr("Cannot run a plugin: %1.").arg(detail), Error::Cause::Plugin);
    default:
        return Tr::tr("cannot be used: %1").arg(detail);
    }
}

} // namespace

PluginFault Worker::timeout(double seconds) {
    return {Tr::tr("timed out after %1 s").arg(realText(seconds)), PluginFault::Type::Timeout};
}

Worker::Worker(const QString &libraryPath)
    : m_process({privateFolder() + "/warren-worker", libraryPath}, m_memory) {
    m_memory.reserve(sizeof(wire::Control));
}

wire::Control &Worker::control() const {
    return *reinterpret_cast<wire::Control *>(m_memory.data());
}

std::string Worker::greeting(const RunLimits &limits, const Progress &progress) {
    m_limits = {limits.seconds > 0 ? limits.seconds : loadSeconds, limits.memoryMiB};
    m_deadline.setRemainingTime(qint64(m_limits.seconds * 1000));
    m_cancelDeadline = QDeadlineTimer(0);
    Packet message = next(progress.quiet());
    if (message.type != wire::Type::Description)
        throw wire::Malformed();
    return std::move(message.body);
}

void Worker::start(wire::Run &request, const RunLimits &limits) {
    m_limits = limits;
    m_deadline = limits.seconds > 0 ? QDeadlineTimer(qint64(limits.seconds * 1000)) : QDeadlineTimer::Forever;
    m_cancelDeadline = QDeadlineTimer::Forever;
    m_nextMemoryCheck.setRemainingTime(pollMilliseconds);
    control().done = 0;
    control().cancel = false;
    request.polls = limits.polls;
    request.guard = limits.guard;
    m_request = wire::encode(wire::Type::Run, request);
    m_outgoing = m_request;
}

void Worker::reply(wire::StepReply reply) {
    m_request = wire::encode(wire::Type::StepReply, reply);
    m_outgoing = m_request;
}

std::optional<Worker::Packet> Worker::takeMessage() {
    wire::Header header{};
    if (m_incoming.size() < sizeof header)
        return std::nullopt;
    std::memcpy(&header, m_incoming.data(), sizeof header);
    if (header.bytes > wire::largestMessage || header.type < wire::Type::Description ||
        header.type > wire::Type::Done)
        throw wire::Malformed();
    const size_t end = sizeof header + header.bytes;
    if (m_incoming.size() < end)
        return std::nullopt;
    // The message keeps the buffer, which may be large; only the little that follows it is copied.
    Packet message{header.type, std::exchange(m_incoming, m_incoming.substr(end))};
    message.body.resize(end);
    message.body.erase(0, sizeof header);
    return message;
}

void Worker::watch(const Progress &progress) {
    if (progress.cancelled()) {
        control().cancel = true;
        if (m_cancelDeadline.isForever())
            m_cancelDeadline.setRemainingTime(cancelGraceMilliseconds);
        if (m_cancelDeadline.hasExpired())
            throw PluginFault{Tr::tr("ignored a cancel"), PluginFault::Type::IgnoredCancel};
    } else if (const double done = control().done; done >= 0 && done <= 1) {
        progress.set(done);
    }
    if (m_deadline.hasExpired())
        throw timeout(m_limits.seconds);
    if (m_nextMemoryCheck.hasExpired()) {
        m_nextMemoryCheck.setRemainingTime(pollMilliseconds);
        const qint64 limit =
            m_limits.memoryMiB > 0 ? m_limits.memoryMiB : physicalMemoryBytes() / 4 * 3 >> 20;
        if (m_process.privateBytes() >> 20 > limit)
            throw PluginFault{Tr::tr("went over the memory limit of %1 MiB").arg(limit)};
    }
}

Worker::Packet Worker::next(const Progress &progress) {
    for (;;) {
        if (auto message = takeMessage()) {
            if (message->type == wire::Type::Refusal)
                throw PluginFault{described(wire::decode<wire::Refusal>(message->body))};
            return std::move(*message);
        }
        watch(progress);
        const bool alive = m_process.exchange(pollMilliseconds, m_outgoing, m_incoming, m_printed);
        if (const qsizetype excess = m_printed.size() - 2 * keptOutput; excess > 0) {
            m_printed.remove(keptOutput, excess);
            m_omitted += excess;
        }
        if (!alive)
            throw PluginFault{m_process.finish()};
    }
}

QString Worker::takePrinted() {
    if (m_omitted > 0)
        m_printed.insert(keptOutput,
                         '\n' + Tr::tr("[%1 bytes left out]").arg(std::exchange(m_omitted, 0)).toUtf8() +
                             '\n');
    return QString::fromUtf8(std::exchange(m_printed, {}));
}

} // namespace warren

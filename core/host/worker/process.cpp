#include "host/worker/process.h"

#include "base/error.h"
#include "base/parallel.h"
#include "host/worker/protocol.h"

#include <QFile>
#include <QMap>

#include <cerrno>
#include <csignal>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace warren {
namespace {

[[noreturn]] void throwSystemError(int code) {
    throw Error(Tr::tr("Cannot run a plugin: %1.").arg(qt_error_string(code)), Error::Cause::Plugin);
}

/// A copy above the numbers that the child's descriptors get, so that moving one cannot overwrite another.
Descriptor outOfTheWay(int descriptor) {
    const Descriptor original(descriptor);
    return Descriptor(fcntl(original.get(), F_DUPFD_CLOEXEC, wire::memoryDescriptor + 1));
}

std::pair<Descriptor, Descriptor> socketPair() {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        throwSystemError(errno);
    return {outOfTheWay(ends[0]), outOfTheWay(ends[1])};
}

std::pair<Descriptor, Descriptor> outputPipe() {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        throwSystemError(errno);
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    return {outOfTheWay(ends[0]), outOfTheWay(ends[1])};
}

QString signalName(int number) {
    static const QMap<int, QString> names{{SIGSEGV, "SIGSEGV"}, {SIGABRT, "SIGABRT"}, {SIGBUS, "SIGBUS"},
                                          {SIGFPE, "SIGFPE"},   {SIGILL, "SIGILL"},   {SIGKILL, "SIGKILL"},
                                          {SIGTERM, "SIGTERM"}, {SIGTRAP, "SIGTRAP"}, {SIGPIPE, "SIGPIPE"}};
    return names.value(number, QString::number(number));
}

} // namespace

Descriptor::Descriptor(int descriptor) : m_descriptor(descriptor) {
    if (descriptor < 0)
        throwSystemError(errno);
}

Descriptor::~Descriptor() {
    if (m_descriptor >= 0)
        close(m_descriptor);
}

SharedMemory::SharedMemory() : m_file(outOfTheWay(memfd_create("warren", MFD_CLOEXEC | MFD_ALLOW_SEALING))) {
    // Were a plugin to shrink it, the host would crash on its next read.
    fcntl(m_file.get(), F_ADD_SEALS, F_SEAL_SHRINK);
}

SharedMemory::~SharedMemory() {
    if (m_data)
        munmap(m_data, m_size);
}

void SharedMemory::reserve(size_t bytes) {
    if (bytes <= m_size)
        return;
    if (m_data)
        munmap(std::exchange(m_data, nullptr), std::exchange(m_size, 0));
    if (ftruncate(m_file.get(), off_t(bytes)) != 0)
        throwSystemError(errno);
    void *data = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, m_file.get(), 0);
    if (data == MAP_FAILED)
        throwSystemError(errno);
    m_data = static_cast<unsigned char *>(data);
    m_size = bytes;
}

void SharedMemory::populate(size_t offset, size_t bytes) {
    constexpr size_t piece = 4 << 20;
    const size_t begin = offset / piece * piece, end = offset + bytes;
    if (bytes >= piece)
        parallelFor(int((end - begin + piece - 1) / piece), [&](int i) {
            madvise(m_data + begin + i * piece, std::min(piece, end - begin - i * piece),
                    MADV_POPULATE_WRITE);
        });
}

void SharedMemory::discard(size_t offset, size_t bytes) {
    const auto page = size_t(sysconf(_SC_PAGESIZE));
    const size_t begin = (offset + page - 1) / page * page, end = (offset + bytes) / page * page;
    if (begin < end)
        madvise(m_data + begin, end - begin, MADV_REMOVE);
}

Process::Process(const QStringList &command, const SharedMemory &memory) {
    auto [channel, childChannel] = socketPair();
    auto [output, childOutput] = outputPipe();
    m_channel = std::move(channel);
    m_output = std::move(output);

    QByteArrayList words;
    std::vector<char *> arguments;
    for (const QString &word : command)
        arguments.push_back(words.emplace_back(QFile::encodeName(word)).data());
    arguments.push_back(nullptr);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, childOutput.get(), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, childOutput.get(), STDERR_FILENO);
    posix_spawn_file_actions_adddup2(&actions, childChannel.get(), wire::channelDescriptor);
    posix_spawn_file_actions_adddup2(&actions, memory.descriptor(), wire::memoryDescriptor);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    const int failure = posix_spawnp(&m_pid, arguments[0], &actions, &attributes, arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (failure)
        throw Error(Tr::tr("Cannot start %1: %2.").arg(command.first(), qt_error_string(failure)),
                    Error::Cause::Plugin);
}

Process::~Process() {
    reap();
}

int Process::reap() {
    int status = 0;
    if (m_pid > 0) {
        kill(-m_pid, SIGKILL);
        kill(m_pid, SIGKILL);
        while (waitpid(m_pid, &status, 0) < 0 && errno == EINTR) {
        }
        m_pid = 0;
    }
    return status;
}

bool Process::isRunning() const {
    siginfo_t info{};
    return m_pid > 0 && waitid(P_PID, m_pid, &info, WEXITED | WNOHANG | WNOWAIT) == 0 && info.si_pid == 0;
}

bool Process::exchange(int milliseconds, std::string_view &outgoing, std::string &incoming,
                       QByteArray &printed) {
    pollfd waits[] = {{m_channel.get(), short(outgoing.empty() ? POLLIN : POLLIN | POLLOUT), 0},
                      {m_output.get(), POLLIN, 0}};
    // A child of the plugin can hold the socket open after the worker has died.
    if (poll(waits, 2, milliseconds) <= 0)
        return isRunning();

    char buffer[1 << 16];
    if (waits[1].revents) {
        const ssize_t count = read(m_output.get(), buffer, sizeof buffer);
        if (count > 0)
            printed.append(buffer, count);
        else if (count == 0)
            m_output = {};
    }
    if (waits[0].revents & POLLOUT) {
        const ssize_t count =
            send(m_channel.get(), outgoing.data(), outgoing.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
        outgoing.remove_prefix(std::max<ssize_t>(count, 0));
    }
    if (waits[0].revents & ~POLLOUT) {
        const ssize_t count = recv(m_channel.get(), buffer, sizeof buffer, MSG_DONTWAIT);
        if (count <= 0)
            return count < 0 && (errno == EINTR || errno == EAGAIN);
        incoming.append(buffer, count);
    }
    return true;
}

QString Process::finish() {
    const int status = reap();
    if (WIFSIGNALED(status))
        return Tr::tr("crashed with signal %1 (%2)")
            .arg(signalName(WTERMSIG(status)), QString::fromLocal8Bit(strsignal(WTERMSIG(status))));
    return Tr::tr("called exit with status %1").arg(WEXITSTATUS(status));
}

qint64 Process::privateBytes() const {
    QFile file(QString("/proc/%1/statm").arg(m_pid));
    if (!file.open(QIODevice::ReadOnly))
        return 0;
    const QByteArrayList pages = file.readAll().split(' ');
    return (pages.value(1).toLongLong() - pages.value(2).toLongLong()) * sysconf(_SC_PAGESIZE);
}

void lowerThreadPriority() {
    constexpr int niceness = 10;
    setpriority(PRIO_PROCESS, id_t(gettid()), niceness);
}

qint64 physicalMemoryBytes() {
    return qint64(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
}

} // namespace warren

#pragma once

// The host's only POSIX calls. QProcess will not do: it belongs to one thread, and cannot hand a
// descriptor of shared memory to its child.

#include <QByteArray>
#include <QString>

#include <string>

namespace warren {

/// A file descriptor that closes itself.
class Descriptor {
public:
    Descriptor() = default;
    /// Takes the result of a system call, and throws if that failed.
    explicit Descriptor(int descriptor);
    Descriptor(Descriptor &&other) noexcept { *this = std::move(other); }
    Descriptor &operator=(Descriptor &&other) noexcept {
        std::swap(m_descriptor, other.m_descriptor);
        return *this;
    }
    ~Descriptor();

    int get() const { return m_descriptor; }

private:
    int m_descriptor = -1;
};

/// Nameless memory that vanishes with the last process that holds it.
class SharedMemory {
public:
    SharedMemory();
    ~SharedMemory();
    Q_DISABLE_COPY_MOVE(SharedMemory)

    /// Grows it to at least this size, which may move it.
    void reserve(size_t bytes);
    unsigned char *data() const { return m_data; }
    /// Makes the pages of a stretch all at once, which is faster than a fault for each.
    void populate(size_t offset, size_t bytes);
    /// Gives back the whole pages of a stretch whose content is no longer needed.
    void discard(size_t offset, size_t bytes);
    int descriptor() const { return m_file.get(); }

private:
    Descriptor m_file;
    unsigned char *m_data = nullptr;
    size_t m_size = 0;
};

/// A child with a socket, shared memory, and a pipe for all that it prints. Any one thread may use it at a
/// time. It is killed, with its own children, when this is destroyed.
class Process {
public:
    Process(const QStringList &command, const SharedMemory &memory);
    ~Process();
    Q_DISABLE_COPY_MOVE(Process)

    /// Waits up to `milliseconds`, sends what it can of `outgoing`, and appends what has arrived. False once
    /// the child has ended or hung up.
    bool exchange(int milliseconds, std::string_view &outgoing, std::string &incoming, QByteArray &printed);

    /// Ends the child if need be, and says how it ended: "crashed with signal SIGSEGV (Segmentation fault)".
    QString finish();
    bool isRunning() const;
    /// The memory that the child holds and does not share; 0 where the system does not tell.
    qint64 privateBytes() const;

private:
    int reap();

    int m_pid = 0;
    Descriptor m_channel;
    Descriptor m_output;
};

qint64 physicalMemoryBytes();

/// For good, and with the threads that it starts. Of Qt's low priorities Linux honours only the one that can
/// starve.
void lowerThreadPriority();

} // namespace warren

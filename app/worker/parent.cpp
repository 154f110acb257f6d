#include "parent.h"

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <system_error>
#include <thread>

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <unistd.h>

namespace warren::worker {
namespace {

template <typename Byte, typename Call>
bool transfer(Byte *data, std::size_t size, Call call) {
    while (size > 0) {
        const ssize_t count = call(wire::channelDescriptor, data, size);
        if (count < 0 && errno == EINTR)
            continue;
        if (count <= 0)
            return false;
        data += count;
        size -= count;
    }
    return true;
}

} // namespace

bool attachToParent() {
    if (fcntl(wire::channelDescriptor, F_SETFD, FD_CLOEXEC) != 0 ||
        fcntl(wire::memoryDescriptor, F_SETFD, FD_CLOEXEC) != 0)
        return false;
    // So that the log has what a plugin printed just before it crashed.
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    return true;
}

void endWithParent() {
    // The socket closes however the parent ends. PR_SET_PDEATHSIG would fire when one of its threads does.
    const auto watch = [] {
        pollfd channel{wire::channelDescriptor, 0, 0};
        while (poll(&channel, 1, -1) < 0) {
        }
        kill(-getpid(), SIGKILL);
        _exit(0);
    };
    try {
        std::thread(watch).detach();
    } catch (const std::system_error &error) {
        throw wire::Refusal{wire::Refusal::NoThread, error.what()};
    }
}

void send(const std::string &message) {
    std::fflush(nullptr);
    if (!transfer(message.data(), message.size(), write))
        _exit(1);
}

std::optional<std::string> receive() {
    wire::Header header{};
    if (!transfer(reinterpret_cast<char *>(&header), sizeof header, read))
        return std::nullopt;
    std::string body(header.bytes, '\0');
    if (!transfer(body.data(), body.size(), read))
        return std::nullopt;
    return body;
}

unsigned char *sharedMemory(std::size_t bytes) {
    static void *memory = nullptr;
    static std::size_t mapped = 0;
    if (bytes > mapped) {
        if (memory)
            munmap(memory, mapped);
        memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, wire::memoryDescriptor, 0);
        if (memory == MAP_FAILED)
            throw std::system_error(errno, std::generic_category(), "mapping the shared memory");
        mapped = bytes;
    }
    return static_cast<unsigned char *>(memory);
}

} // namespace warren::worker

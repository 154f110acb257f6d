#include "guard_pages.h"

#include "parent.h"

#include <csignal>
#include <set>
#include <system_error>

#include <sys/mman.h>
#include <unistd.h>

namespace warren::worker {
namespace {

/// Changes only between runs, so the signal handler may read it.
std::set<const GuardedBlock *> liveBlocks;
struct sigaction formerFaultAction;

void onMemoryFault(int, siginfo_t *fault, void *) {
    for (const GuardedBlock *block : liveBlocks) {
        if (block->spans(fault->si_addr)) {
            send(block->lastMessage());
            _exit(1);
        }
    }
    // Any other crash takes its usual course.
    sigaction(SIGSEGV, &formerFaultAction, nullptr);
    raise(SIGSEGV);
}

void watchForFaults() {
    struct sigaction action = {};
    action.sa_sigaction = onMemoryFault;
    action.sa_flags = SA_SIGINFO;
    sigaction(SIGSEGV, &action, &formerFaultAction);
}

std::size_t inWholePages(std::size_t bytes) {
    const auto page = std::size_t(sysconf(_SC_PAGESIZE));
    return (bytes + page - 1) / page * page;
}

} // namespace

GuardedBlock::GuardedBlock(std::size_t bytes, std::size_t reach, Touching touching, std::string lastMessage)
    : m_lastMessage(std::move(lastMessage)) {
    const std::size_t guard = inWholePages(reach), usable = inWholePages(bytes);
    m_pageBytes = guard + usable + guard;
    m_pages = static_cast<char *>(mmap(nullptr, m_pageBytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
    if (m_pages == MAP_FAILED || mprotect(m_pages + guard, usable, PROT_READ | PROT_WRITE) != 0)
        throw std::system_error(errno, std::generic_category(), "making guard pages");
    m_data = m_pages + guard + (touching == Touching::GuardAfter ? usable - bytes : 0);
    if (liveBlocks.empty())
        watchForFaults();
    liveBlocks.insert(this);
}

GuardedBlock::~GuardedBlock() {
    liveBlocks.erase(this);
    if (liveBlocks.empty())
        sigaction(SIGSEGV, &formerFaultAction, nullptr);
    munmap(m_pages, m_pageBytes);
}

} // namespace warren::worker

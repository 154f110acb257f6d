#include "library.h"

#include "host/worker/protocol.h"

#include <boost/dll/shared_library.hpp>

namespace warren::worker {

const warren_plugin *loadPlugin(const std::string &path) {
    static boost::dll::shared_library library;
    try {
        // Immediate binding makes a missing symbol an error now, and not a crash in the middle of a run.
        library.load(path, boost::dll::load_mode::rtld_now | boost::dll::load_mode::rtld_local);
    } catch (const std::system_error &error) {
        // Boost wraps the loader's words, which hold the cause, in an error code that misleads.
        const std::string text = error.what();
        const std::size_t colon = text.find(": ", text.find("(dlerror"));
        if (colon == std::string::npos)
            throw;
        throw wire::Refusal{wire::Refusal::Unloadable, text.substr(colon + 2, text.rfind(')') - colon - 2)};
    }
    if (!library.has("warren_plugin_entry"))
        throw wire::Refusal{wire::Refusal::NoEntry};
    return library.get<const warren_plugin *()>("warren_plugin_entry")();
}

} // namespace warren::worker

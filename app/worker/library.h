#pragma once

#include "host/protocol.h"

namespace warren::worker {

struct Library {
    wire::Description description;
    /// One for each algorithm of the description.
    std::vector<warren_status (*)(const warren_job *)> runs;
};

/// Loads a plugin for the rest of the process. Throws a wire::Refusal or a Breach if Warren cannot use it.
Library loadLibrary(const std::string &path);

} // namespace warren::worker

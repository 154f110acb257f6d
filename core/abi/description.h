#pragma once

#include "abi/messages.h"

namespace warren::abi {

struct DescribedPlugin {
    wire::Description description;
    /// One for each algorithm of the description.
    std::vector<warren_algorithm> algorithms;
};

/// The plugin is built for another major version of the ABI.
struct OtherAbi {
    std::string version;
};

/// Copies what warren_plugin_entry returned. Throws a Breach or OtherAbi if Warren cannot use it.
DescribedPlugin describePlugin(const warren_plugin *entry);

} // namespace warren::abi

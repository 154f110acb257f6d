#pragma once

#include <warren_plugin.h>

#include <string>

namespace warren::worker {

/// Loads a plugin for the rest of the process, and calls its entry. Throws a wire::Refusal if that fails.
const warren_plugin *loadPlugin(const std::string &path);

} // namespace warren::worker

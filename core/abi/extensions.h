#pragma once

// The host's side of each extension of the ABI.

#include <warren_plugin.h>

#include <string_view>

namespace warren::abi {

/// Whether this Warren knows the extension.
bool hasExtension(std::string_view id);

/// A job's `get_extension`.
const void *hostExtension(const warren_job *job, const char *id);

} // namespace warren::abi

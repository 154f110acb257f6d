#pragma once

#include "abi/host_link.h"

namespace warren::abi {

/// Presents a request to a plugin as a warren_job, and runs it. `memory` holds the request's window.
wire::Done runSession(wire::Run request, const warren_algorithm &algorithm, std::uint8_t *memory,
                      HostLink &host);

} // namespace warren::abi

#pragma once

#include "host/protocol.h"

namespace warren::worker {

/// Presents a request to a plugin as a warren_job, runs it, and sends its answers as they come.
wire::Done runJob(wire::Run request, warren_status (*run)(const warren_job *));

} // namespace warren::worker

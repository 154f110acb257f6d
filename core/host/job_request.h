#pragma once

// Turns a job into what the worker gets.

#include "host/job.h"
#include "host/process.h"

namespace warren {

/// Throws if a value of the step is not accepted.
wire::Run requestFor(const Algorithm &algorithm, const Job &job);

/// The tiles that a window holds: its area and the margin.
QRect windowRect(const wire::Window &window);

/// Copies the tiles and the mask to where the request says they are.
void fillWindow(SharedMemory &memory, const wire::Window &window, const Job &job);

} // namespace warren

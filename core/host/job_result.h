#pragma once

#include "host/job.h"
#include "host/process.h"

namespace warren {

/// Takes what a plugin did out of the shared memory and its last message, trusting none of it. Throws a
/// WorkerFault at anything invalid.
JobResult takeResult(SharedMemory &memory, const wire::Window &window, const wire::Done &done,
                     const Algorithm &algorithm, const Job &job);

} // namespace warren

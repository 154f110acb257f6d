#pragma once

#include "abi/guard.h"

#include <QtGlobal>

namespace warren {

/// Bounds on one run of a plugin. Zero means the default.
struct RunLimits {
    /// By default none for a run, and 10 for loading a library.
    double seconds = 0;
    /// By default three quarters of the machine's.
    qint64 memoryMiB = 0;
    /// Cancels a run once it has called `progress` this often, which is the same point on every machine. By
    /// default never.
    quint64 polls = 0;
    Guard guard = Guard::None;
};

} // namespace warren

#pragma once

#include <QtGlobal>

namespace warren {

/// Bounds on one run of a plugin. Zero means the default.
struct RunLimits {
    /// By default none for a run, and 10 for loading a library.
    double seconds = 0;
    /// By default three quarters of the machine's.
    qint64 memoryMiB = 0;
};

} // namespace warren

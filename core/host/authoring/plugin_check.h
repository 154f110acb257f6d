#pragma once

#include "host/scan.h"

namespace warren {

struct AlgorithmCheck {
    QString id;
    /// Sentences for the author: the first fault of each sort, and the situation that showed it.
    QStringList problems = {};
};

struct PluginCheck {
    /// Why the library cannot be used at all. No algorithm is then checked.
    QString error = {};
    QList<AlgorithmCheck> algorithms = {};
    /// Worth knowing, but no fault.
    QStringList notices = {};

    bool passed() const;
};

/// Runs each algorithm of a library in many situations, and holds it to the ABI's rules. This takes a second
/// or more. Without a time limit, a run gets 10 s.
PluginCheck checkPlugin(const QString &path, RunLimits limits = {}, const Progress &progress = {});

} // namespace warren

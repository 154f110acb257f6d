#pragma once

#include "host/catalog/scan.h"
#include "platform/qt.h"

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

struct PluginCheckOptions {
    /// Where to find the plugins whose steps it runs, and the limits of a run. Without a time limit, a run
    /// gets 10 s.
    ScanOptions scan = {.builtInOnly = true};
    /// The algorithms to check, with the values that they start from. Empty: all, with their defaults.
    List<Step> steps = {};
    /// Generators and filters that prepare each map, for an algorithm that builds on their work.
    List<Step> before = {};
    /// Reads the files that a step's parameters name.
    std::function<Step(const Step &, const Algorithm &)> withFiles = {};
};

/// Runs each algorithm of a library in many situations, and holds it to the ABI's rules. This takes a second
/// or more.
PluginCheck checkPlugin(const QString &path, const PluginCheckOptions &options = {},
                        const Progress &progress = {});

} // namespace warren

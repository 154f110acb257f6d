#pragma once

#include "host/host.h"
#include "host/protocol.h"
#include "host/trace.h"
#include "model/progress.h"

namespace warren {

/// One run of one algorithm. Recipes and solving are built on it.
struct Job {
    Step step;
    Map map;
    /// The part of the map that the plugin sees, its margin aside.
    QRect area;
    /// Within the area. Empty for a solver.
    Mask writable;
    Seed seed = 0;
    /// The seed that a user would give to repeat this, for messages.
    std::optional<Seed> recipeSeed = {};
    /// WARREN_JOB_*
    quint32 flags = 0;
    bool trace = false;
    /// Makes it an error to write outside the writable tiles or to ignore a cancel, which is otherwise
    /// forgiven.
    bool strict = false;

    int moves = 4;
    /// For a solver: the kinds that it may enter.
    TileTable<bool> passable = {};
    std::vector<wire::Query> queries = {};
    /// Receives a solver's answers. It throws an Error, with the rest of a sentence, at an invalid one.
    std::function<void(wire::Answer)> onAnswer = {};
};

struct JobResult {
    /// With the plugin's changes, all of them checked. Markers that it added come last.
    Map map;
    int addedMarkers = 0;
    QStringList warnings = {};
    std::optional<Trace> trace = {};
    double prepareMicroseconds = 0;
};

/// Throws a PluginError if the plugin misbehaves, and a plain Error if it refuses the input or is cancelled.
JobResult runJob(const Host &host, const Job &job, const Progress &progress);

} // namespace warren

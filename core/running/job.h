#pragma once

#include "abi/messages.h"
#include "base/progress.h"
#include "editing/prefab_copies.h"
#include "running/plugin_error.h"
#include "running/runner.h"
#include "running/trace.h"

namespace warren {

/// One run of one algorithm. Recipes and solving are built on it.
struct Job {
    Step step;
    Map map;
    /// The part of the map that the plugin sees, its margin aside.
    Rect area;
    /// Within the area. Empty for a solver.
    Mask writable;
    Seed seed = 0;
    /// The seed that a user would give to repeat this, for messages.
    std::optional<Seed> recipeSeed = {};
    /// WARREN_JOB_*
    std::uint32_t flags = 0;
    bool trace = false;
    /// Makes it an error to write outside the writable tiles or to ignore a cancel, which is otherwise
    /// forgiven.
    bool strict = false;
    /// Whether the rooms that the plugin reports are kept.
    bool wantsRooms = false;
    /// How many plugins wait for it, having run it as a step of theirs.
    int depth = 0;

    int moves = 4;
    /// For a solver: the kinds that it may enter.
    TileTable<bool> passable = {};
    std::vector<wire::Query> queries = {};
    /// Receives a solver's answers. It throws an Error, with the rest of a sentence, at an invalid one.
    std::function<void(wire::Answer)> onAnswer = {};
};

struct JobResult {
    /// With the plugin's changes, all of them checked.
    Map map;
    /// For each marker, its index in the job's map, or -1 if the plugin added it.
    std::vector<int> markerOrigins = {};
    /// The copies of prefabs that it placed, plain ones aside. They still lack their art.
    List<PlacedPrefab> copies = {};
    /// By ALGORITHM.KEY.
    Dictionary<double> metrics = {};
    List<Message> warnings = {};
    std::optional<Trace> trace = {};
    double prepareMicroseconds = 0;
};

/// Throws a PluginError if the plugin misbehaves, and a plain Error if it refuses the input or is cancelled.
JobResult runJob(const Runner &runner, const Job &job, const Progress &progress);

} // namespace warren

#pragma once

#include "base/progress.h"
#include "model/world.h"
#include "running/plugin_error.h"
#include "running/runner.h"
#include "running/trace.h"

namespace warren {

struct SolveOptions {
    Step solver = {"auto"};
    /// 4 or 8.
    int moves = 4;
    /// In place of the markers, on the first level.
    std::optional<Point> start = {};
    List<Point> goals = {};
    bool trace = false;
    /// See Job::strict.
    bool strict = false;
    Progress progress = {};
};

struct Solution {
    bool found = false;
    /// Every tile, both ends included. A walker's whole walk, also where it failed.
    List<Point> path = {};
    /// Where `path` enters a level, by stairs or at its start: that level, and an index into the path.
    List<std::pair<int, std::ptrdiff_t>> arrivals = {};
    /// Walkers only: the walk without its loops, as the walker gives it or else worked out.
    std::optional<List<Point>> route = {};
    double cost = 0;
    std::uint64_t expanded = 0;
    /// The solver's own time.
    double microseconds = 0;
    /// Why it was not found.
    Message reason = {};
    List<Message> warnings = {};
    /// One for the way to each key that is fetched, and one for the way to the goal.
    List<Trace> traces = {};

    /// The parts of the path on one level, one after another.
    List<Point> pathOn(int level) const;
    std::ptrdiff_t steps() const { return std::max<std::ptrdiff_t>(path.size() - 1, 0); }
};

/// Finds a way from the start to the nearest goal, and fetches the keys that it needs. Where there is
/// neither, it goes through the maze between its borderGaps, and says so in a warning.
/// The host plans the way over gates and stairs, and the solver walks from each to the next.
Solution solve(const Runner &runner, const World &world, const SolveOptions &options = {});
inline Solution solve(const Runner &runner, const Map &map, const SolveOptions &options = {}) {
    return solve(runner, loneWorld(map), options);
}

/// The path of a solution, or an error that says why there is none.
inline List<Point> pathOrThrow(const Solution &solution) {
    if (!solution.found)
        throw Error(solution.reason);
    return solution.path;
}

struct Batch {
    /// Empty where there is no path.
    List<std::optional<double>> costs;
    double prepareMicroseconds = 0;
    double meanMicroseconds = 0;
    List<Message> warnings = {};
};

/// Answers many pairs of start and goal with one preparation. Gates stay shut.
Batch solveBatch(const Runner &runner, const Map &map, const List<std::pair<Point, Point>> &queries,
                 const SolveOptions &options = {});

} // namespace warren

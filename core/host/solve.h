#pragma once

#include "host/host.h"
#include "host/trace.h"
#include "model/progress.h"

namespace warren {

struct SolveOptions {
    Step solver = {"auto"};
    /// 4 or 8.
    int moves = 4;
    /// In place of the map's own markers.
    std::optional<QPoint> start = {};
    QList<QPoint> goals = {};
    bool trace = false;
    /// See Job::strict.
    bool strict = false;
    Progress progress = {};
};

struct Solution {
    bool found = false;
    /// Every tile, both ends included. A walker's whole walk, also where it failed.
    QList<QPoint> path = {};
    /// Walkers only: the walk without its loops, as the walker gives it or else worked out.
    std::optional<QList<QPoint>> route = {};
    double cost = 0;
    quint64 expanded = 0;
    /// The solver's own time.
    double microseconds = 0;
    /// Why it was not found.
    QString reason = {};
    QStringList warnings = {};
    /// One for the way to each key that is fetched, and one for the way to the goal.
    QList<Trace> traces = {};

    qsizetype steps() const { return std::max<qsizetype>(path.size() - 1, 0); }
};

/// Finds a way from the start to the nearest goal, and fetches the keys that it needs. Where there is
/// neither, it goes through the maze between its borderGaps, and says so in a warning.
Solution solve(const Host &host, const Map &map, const SolveOptions &options = {});

/// The path of a solution, or an error that says why there is none.
inline QList<QPoint> pathOrThrow(const Solution &solution) {
    if (!solution.found)
        throw Error(solution.reason);
    return solution.path;
}

struct Batch {
    /// Empty where there is no path.
    QList<std::optional<double>> costs;
    double prepareMicroseconds = 0;
    double meanMicroseconds = 0;
    QStringList warnings = {};
};

/// Answers many pairs of start and goal with one preparation. Locked doors stay shut.
Batch solveBatch(const Host &host, const Map &map, const QList<std::pair<QPoint, QPoint>> &queries,
                 const SolveOptions &options = {});

} // namespace warren

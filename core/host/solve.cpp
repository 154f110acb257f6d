#include "host/solve.h"

#include "analysis/keys.h"
#include "host/path_check.h"

#include <QSet>

namespace warren {
namespace {

wire::Query queryFor(const Map &map, QPoint start, const QList<QPoint> &goals) {
    const auto checked = [&](QPoint p) {
        if (!map.tiles.contains(p))
            throw Error(Tr::tr("%1,%2 lies outside the map, which is %3x%4.")
                            .arg(p.x())
                            .arg(p.y())
                            .arg(map.width())
                            .arg(map.height()));
        return warren_point{p.x(), p.y()};
    };
    wire::Query query{checked(start)};
    for (const QPoint goal : goals)
        query.goals.push_back(checked(goal));
    return query;
}

Job solverJob(const Host &host, const Map &map, const SolveOptions &options, QStringList &warnings) {
    const Algorithm &solver = host.catalog().find(options.solver);
    if (solver.kind != Algorithm::Kind::Solver)
        throw Error(Tr::tr("'%1' is not a solver.").arg(solver.id));
    if (options.moves == 8 && !solver.diagonals)
        throw Error(Tr::tr("'%1' moves in four directions only.").arg(solver.id));
    if (!solver.costs && !solver.walker) {
        const TileTable<bool> present = map.tiles.tilesPresent();
        QSet<int> costs;
        for (int i = 0; i < map.palette.size(); ++i)
            if (present[i] && map.palette[i].walkable)
                costs.insert(map.palette[i].cost);
        if (costs.size() > 1)
            warnings
                << Tr::tr("'%1' ignores the costs of tiles, so a cheaper path may exist.").arg(solver.id);
    }
    return {.step = options.solver,
            .map = map,
            .area = map.rect(),
            .writable = Mask(map.size()),
            .flags = WARREN_JOB_WHOLE_MAP,
            .strict = options.strict,
            .moves = options.moves,
            .passable = passableKinds(map)};
}

/// Runs the job's queries and returns a solution for each.
QList<Solution> ask(const Host &host, Job job, const Progress &progress) {
    const Algorithm &solver = host.catalog().find(job.step);
    QList<Solution> solutions(qsizetype(job.queries.size()));
    job.onAnswer = [&](const wire::Answer &answer) {
        const wire::Query &query = job.queries[answer.query];
        CheckedPath path = checkedPath(answer.path, query, answer.found, job);
        Solution &solution = solutions[answer.query];
        solution = {answer.found != 0, std::move(path.tiles), {},
                    path.cost,         answer.expanded,       answer.microseconds};
        if (solver.walker)
            solution.route =
                checkedPath(answer.route, query, answer.found && !answer.route.empty(), job).tiles;
        if (!solution.found)
            solution.reason = answer.reason.empty()
                                  ? Tr::tr("No path leads to the goal.")
                                  : solver.file->translated(QString::fromStdString(answer.reason));
    };
    JobResult result = runJob(host, job, progress);
    Solution &first = solutions.first();
    first.microseconds += result.prepareMicroseconds;
    first.warnings = result.warnings;
    if (result.trace)
        first.traces << std::move(*result.trace);
    return solutions;
}

void extend(QList<QPoint> &path, const QList<QPoint> &more) {
    path += path.isEmpty() ? more : more.mid(1);
}

void append(Solution &whole, const Solution &leg) {
    whole.found = leg.found;
    whole.reason = leg.reason;
    extend(whole.path, leg.path);
    if (leg.route)
        extend(whole.route ? *whole.route : whole.route.emplace(), *leg.route);
    whole.cost += leg.cost;
    whole.expanded += leg.expanded;
    whole.microseconds += leg.microseconds;
    whole.warnings += leg.warnings;
    whole.warnings.removeDuplicates();
    whole.traces += leg.traces;
}

} // namespace

Solution solve(const Host &host, const Map &map, const SolveOptions &options) {
    Solution whole;
    Job job = solverJob(host, map, options, whole.warnings);
    const std::optional<QPoint> start = options.start ? options.start : map.start();
    const QList<QPoint> goals = options.goals.isEmpty() ? map.goals() : options.goals;
    if (!start)
        throw Error(Tr::tr("The map has no start."));
    if (goals.isEmpty())
        throw Error(Tr::tr("The map has no goal."));

    const auto run = [&](QPoint from, const KindSet &open, const QList<QList<QPoint>> &targets) {
        job.passable = passableKinds(map, open);
        job.queries.clear();
        for (const QList<QPoint> &target : targets)
            job.queries.push_back(queryFor(map, from, target));
        return ask(host, job, options.progress);
    };
    // The legs are chosen by their costs alone and then solved again, so that few paths are held at once.
    std::optional<QList<Leg>> legs;
    if (!usefulKeys(map).isEmpty()) {
        legs = planLegs(map, *start, goals,
                        [&](QPoint from, const KindSet &open, const QList<QList<QPoint>> &targets) {
                            LegCosts costs;
                            for (const Solution &solution : run(from, open, targets))
                                costs << (solution.found ? std::optional(solution.cost) : std::nullopt);
                            return costs;
                        });
    }
    job.trace = options.trace;
    for (const Leg &leg : legs.value_or(QList<Leg>{{*start, goals}})) {
        append(whole, run(leg.from, leg.open, {leg.targets}).first());
        if (!whole.found)
            break;
    }
    return whole;
}

Batch solveBatch(const Host &host, const Map &map, const QList<std::pair<QPoint, QPoint>> &queries,
                 const SolveOptions &options) {
    Batch batch{QList<std::optional<double>>(queries.size())};
    Job job = solverJob(host, map, options, batch.warnings);
    for (const auto &[start, goal] : queries)
        job.queries.push_back(queryFor(map, start, {goal}));
    job.onAnswer = [&](const wire::Answer &answer) {
        if (answer.found)
            batch.costs[answer.query] = checkedPath(answer.path, job.queries[answer.query], true, job).cost;
        batch.meanMicroseconds += answer.microseconds / double(queries.size());
    };
    const JobResult result = runJob(host, job, options.progress);
    batch.prepareMicroseconds = result.prepareMicroseconds;
    batch.warnings += result.warnings;
    return batch;
}

} // namespace warren

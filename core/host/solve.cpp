#include "host/solve.h"

#include "analysis/border_gaps.h"
#include "analysis/leg_costs.h"
#include "host/path_check.h"

namespace warren {
namespace {

void checkOnMap(const Map &map, QPoint p) {
    if (!map.tiles.contains(p))
        throw Error(Tr::tr("%1,%2 lies outside the map, which is %3x%4.")
                        .arg(p.x())
                        .arg(p.y())
                        .arg(map.width())
                        .arg(map.height()));
}

wire::Query queryFor(const Map &map, QPoint start, const QList<QPoint> &goals) {
    const auto checked = [&](QPoint p) {
        checkOnMap(map, p);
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
    if (!solver.costs && !solver.walker && costsDiffer(map))
        warnings << Tr::tr("'%1' ignores the costs of tiles, so a cheaper path may exist.").arg(solver.id);
    return {.step = options.solver,
            .map = map,
            .area = map.rect(),
            .writable = Mask(map.size()),
            .flags = WARREN_JOB_WHOLE_MAP,
            .strict = options.strict,
            .moves = options.moves,
            .passable = passableKinds(map)};
}

/// Leaving each tile the way that it was left last skips every loop.
QList<QPoint> withoutLoops(const QList<QPoint> &walk) {
    QHash<QPoint, qsizetype> lastVisit;
    for (qsizetype i = 0; i < walk.size(); ++i)
        lastVisit[walk[i]] = i;
    QList<QPoint> route;
    for (qsizetype i = 0; i < walk.size(); i = lastVisit[walk[i]] + 1)
        route << walk[i];
    return route;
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
            solution.route = answer.route.empty() ? withoutLoops(solution.path)
                                                  : checkedPath(answer.route, query, answer.found, job).tiles;
        // A solver may give up where there is a path, so nothing is claimed of the map.
        if (!solution.found)
            solution.reason = answer.reason.empty()
                                  ? Tr::tr("The solver found no path.")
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

QList<Solution> askFrom(const Host &host, Job job, QPoint from, const KindSet &open,
                        const QList<QList<QPoint>> &targets, const Progress &progress) {
    job.passable = passableKinds(job.map, open);
    for (const QList<QPoint> &target : targets)
        job.queries.push_back(queryFor(job.map, from, target));
    return ask(host, std::move(job), progress);
}

/// What the solver would pay for each leg. Of one that finds the cheapest path, that is known without asking.
/// Any other is asked, but many keys make far too many legs for that, and the rest count at their cheapest.
CostOracle legCostsOf(const Host &host, const Job &job, const Progress &progress) {
    constexpr qsizetype mostQuestions = 512;
    const Algorithm &solver = host.catalog().find(job.step);
    const bool uneven = costsDiffer(job.map);
    CostOracle cheapest = cheapestCosts(job.map, {.moves = job.moves, .weighsTiles = uneven}, progress);
    if (solver.optimal && (solver.costs || !uneven))
        return cheapest;
    return [&, cheapest, questions = qsizetype(0)](QPoint from, const KindSet &open,
                                                   const QList<QList<QPoint>> &targets) mutable {
        questions += targets.size();
        if (questions > mostQuestions)
            return cheapest(from, open, targets);
        LegCosts costs;
        for (const Solution &solution : askFrom(host, job, from, open, targets, progress))
            costs << (solution.found ? std::optional(solution.cost) : std::nullopt);
        return costs;
    };
}

Solution solveBetween(const Host &host, const Map &map, const BorderGaps &gaps, SolveOptions options) {
    Map maze = map;
    maze.tiles = blend(map.tiles, TileGrid(map.size(), tile::Nothing), gaps.outside);
    options.start = gaps.start;
    options.goals = {gaps.goal};
    Solution solution = solve(host, maze, options);
    solution.warnings.prepend(gaps.message());
    for (Trace &trace : solution.traces)
        trace.before = map.tiles;
    return solution;
}

} // namespace

Solution solve(const Host &host, const Map &map, const SolveOptions &options) {
    if (!options.start && options.goals.isEmpty())
        if (const std::optional<BorderGaps> gaps = borderGaps(map))
            return solveBetween(host, map, *gaps, options);
    Solution whole;
    Job job = solverJob(host, map, options, whole.warnings);
    const std::optional<QPoint> start = options.start ? options.start : map.start();
    const QList<QPoint> goals = options.goals.isEmpty() ? map.goals() : options.goals;
    if (!start)
        throw Error(Tr::tr("The map has no start."));
    if (goals.isEmpty())
        throw Error(Tr::tr("The map has no goal."));
    for (const QPoint end : QList{*start} + goals)
        checkOnMap(map, end);

    // The legs are chosen by their costs alone and then solved, so that few paths are held at once.
    std::optional<QList<Leg>> legs;
    if (!usefulKeys(map).isEmpty())
        legs = planLegs(map, *start, goals, legCostsOf(host, job, options.progress));
    job.trace = options.trace;
    for (const Leg &leg : legs.value_or(QList<Leg>{{*start, goals}})) {
        append(whole, askFrom(host, job, leg.from, leg.open, {leg.targets}, options.progress).first());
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

#include "analysis/play/verdict.h"

#include "analysis/play/intent.h"
#include "analysis/play/route.h"

#include <cmath>

namespace warren {
namespace {

Message kindNameAt(const Mechanics &mechanics, Place place) {
    const Map &ground = mechanics.stage(place.level).ground;
    return ground.palette.displayName(ground.tiles.at(place.tile));
}

void noteRoute(Report &report, const Mechanics &mechanics, const Route &route, const Progress &progress) {
    using enum Milestone::Type;
    report.metrics.solution = std::llround(route.cost());
    if (!route.isShortest && !mechanics.isPlain())
        report.metrics.undecided << "solution";
    for (const Leg &leg : route.legs) {
        if (leg.means == Leg::Means::Stairs)
            report.order << Milestone{Stairs, leg.from, mechanics.world().levels[leg.to.level].name};
        if (leg.opensDoor)
            report.order << Milestone{Door, leg.to, kindNameAt(mechanics, leg.to)};
        for (const int index : leg.taken) {
            const Mechanics::Pickup &pickup = mechanics.pickups()[index];
            report.order << Milestone{mechanics.marker(pickup.marker).isKey() ? Key : Switch, leg.to,
                                      mechanics.locks()[pickup.lock].name};
        }
    }
    if (report.order.isEmpty())
        return;
    const Leg &last = route.legs.last();
    report.order << Milestone{
        Goal,
        last.targets.size() > 1
            ? tilesOfRoute({{last}, route.walks}, progress).value(std::llround(last.cost) - 1, last.from)
            : last.to};
}

Problem softlockOf(const Mechanics &mechanics, const std::optional<Route> &route, const Progress &progress) {
    if (!route)
        return {Problem::Type::Softlock, mechanics.start()->tile};
    const Leg &last = route->legs.last();
    return {.type = Problem::Type::Softlock,
            .position = last.to.tile,
            .subject = last.means == Leg::Means::Stairs ? phrase("taking stairs with no way back")
                       : last.opensDoor                 ? phrase("spending a key on this door")
                                                        : phrase("passing a point of no return"),
            .level = last.to.level,
            .way = tilesOfRoute(*route, progress)};
}

struct Exploration {
    std::vector<bool> isReached;
    std::optional<bool> isWinnable;
};

Exploration explored(const Mechanics &mechanics, const AreaGraph &graph, const Progress &progress) {
    Plays plays(mechanics, graph, {.takesAll = true, .explores = true}, progress);
    plays.fromStart();
    if (plays.hasReachedAll())
        return {plays.reached(), plays.hasReachedGoal()};
    return {graph.ahead(graph.nodeAt(*mechanics.start()), std::vector<bool>(graph.nodes().size())),
            plays.hasReachedGoal() ? std::optional(true) : std::nullopt};
}

List<Reach> reachesIn(const Mechanics &mechanics, const AreaGraph &graph, const std::vector<bool> &isReached,
                      const Progress &progress) {
    Holdings opened = mechanics.nothingHeld();
    for (size_t node = 0; node < isReached.size(); ++node)
        if (isReached[node])
            for (const int pickup : graph.nodes()[node].pickups)
                opened.set(mechanics.locks()[mechanics.pickups()[pickup].lock].flag);
    List<Reach> reaches;
    for (int level = 0; level < mechanics.world().levels.size(); ++level)
        reaches << Reach{mechanics.stage(level).ground, mechanics.openKinds(level, opened),
                         graph.tilesOf(level, isReached, progress)};
    return reaches;
}

} // namespace

List<Reach> reachesOf(const Mechanics &mechanics, const Progress &progress) {
    if (mechanics.start()) {
        const AreaGraph graph(mechanics, {}, progress);
        return reachesIn(mechanics, graph, explored(mechanics, graph, progress).isReached, progress);
    }
    // Nothing is known of the keys, which may lie on other levels.
    List<Reach> reaches;
    for (int level = 0; level < mechanics.world().levels.size(); ++level)
        reaches << Reach{mechanics.stage(level).ground, KindSet().set()};
    return reaches;
}

void judgePlainWorld(Report &report, const Mechanics &mechanics, bool needsKeys, const Progress &progress) {
    if (report.metrics.solvable)
        report.metrics.softlock = false;
    if (report.metrics.solution && needsKeys)
        if (const std::optional<Route> route = planRoute(mechanics, {}, progress))
            noteRoute(report, mechanics, *route, progress);
    const List<Links::Target> watched = markersWithIntent(mechanics.world());
    if (!mechanics.start() ||
        (mechanics.pickups().isEmpty() && watched.isEmpty() &&
         std::ranges::none_of(mechanics.stage(0).ground.palette.kinds(), &Kind::secret)))
        return;
    // Such a map is checked at any size, and only the advice has a limit.
    try {
        const AreaGraph graph(mechanics, watched, progress);
        advise(report, mechanics, graph, watched, explored(mechanics, graph, progress).isReached, progress);
    } catch (const Error &) {
        progress.throwIfCancelled();
        leaveAdviceUndecided(report.metrics);
    }
}

List<Reach> judgeWorld(Report &report, const Mechanics &mechanics, const Progress &progress) {
    Metrics &metrics = report.metrics;
    if (mechanics.stage(0).ground.start() && mechanics.hasGoal())
        metrics.solvable = metrics.softlock = false;
    if (!mechanics.start())
        return reachesOf(mechanics, progress);

    const List<Links::Target> watched = markersWithIntent(mechanics.world());
    const AreaGraph graph(mechanics, watched, progress);
    const Exploration exploration = explored(mechanics, graph, progress);
    if (mechanics.hasGoal())
        metrics.solvable = exploration.isWinnable;
    if (mechanics.hasGoal() && exploration.isWinnable != false) {
        Plays every(mechanics, graph, {}, progress), taking(mechanics, graph, {.takesAll = true}, progress);
        const Outlook outlook = every.fromStart();
        if (outlook.wins || outlook.isWhole)
            metrics.solvable = outlook.wins;
        metrics.softlock = outlook.isWhole || (outlook.sticks && metrics.solvable)
                               ? std::optional(outlook.sticks && *metrics.solvable)
                               : std::nullopt;
        if (metrics.softlock == true)
            report.problems << softlockOf(
                mechanics,
                planRoute(mechanics, {.getsStuck = true, .graph = &graph, .plays = &every}, progress),
                progress);
        if (const auto route = planRoute(
                mechanics, {.graph = &graph, .plays = outlook.isWhole ? &every : &taking}, progress))
            noteRoute(report, mechanics, *route, progress);
        else if (metrics.solvable != false)
            metrics.undecided << "solution";
        if (!metrics.solvable)
            metrics.undecided << "solvable";
        if (!metrics.softlock)
            metrics.undecided << "softlock";
    }
    advise(report, mechanics, graph, watched, exploration.isReached, progress);
    return reachesIn(mechanics, graph, exploration.isReached, progress);
}

} // namespace warren

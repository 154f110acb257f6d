#include "cli/commands.h"
#include "cli/console.h"
#include "cli/plugins.h"
#include "cli/rolling.h"
#include "editing/hand_work.h"
#include "editing/stitching.h"
#include "platform/qt.h"
#include "running/roll.h"

namespace warren::cli {
namespace {

/// A new level is expected to have a new start and goal.
void warnOfLostMarkers(const Map &before, const Map &rolled) {
    QStringList types;
    for (const Marker &marker : markersLostInRoll(before, rolled))
        if (marker.region.isEmpty() && !marker.isStart() && !marker.isGoal())
            types << marker.type;
    const qsizetype count = types.size();
    types.removeDuplicates();
    if (count > 0)
        warn({QString("The roll of the whole map removed %1 of its markers (%2). Pinned ones stay.")
                  .arg(QString::number(count), types.mid(0, 12).join(", "))});
}

Exit runGenerate(const Arguments &arguments) {
    const MapFiles files(arguments, true);
    RollRequest request = rollRequestOf(arguments, files);
    const Host host = hostOf(arguments);
    readNamedFiles(request.recipe, arguments, host.catalog());
    for (const Step &step : std::as_const(request.recipe.steps))
        host.catalog().completed(step);
    request.recipe.seed = seedOf(arguments, request.storedSeed);
    const Roll roll = rollRecipe(host, request.map, request.recipe, request.selection,
                                 {.region = arguments.one("--name"), .progress = Meter().progress});
    warn(roll.warnings + stitchingWarnings(roll.map, arguments.one("--name")));
    warnOfLostMarkers(request.map, roll.map);
    files.write(roll.map);
    return Exit::Done;
}

} // namespace

Command generateCommand() {
    return {
        "generate",
        "Run generators and filters on a new map, or on part of one.",
        rollOptions() + Options{seedOption()} + outputOptions() + inputOptions() + pluginOptions(),
        {"warren generate dungeon --size 81x31",
         "warren generate backtracker braid:amount=0.3 --size 81x31 --seed 42 -o level.png",
         "warren generate caves connect --in level.warren --region 40,0,41,31 --name east -o level.warren",
         "warren generate prim --size 201x101 --mask logo.png -o logo-maze.svg"},
        runGenerate};
}

} // namespace warren::cli

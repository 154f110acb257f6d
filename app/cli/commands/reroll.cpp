#include "cli/commands.h"
#include "cli/console.h"
#include "cli/plugins.h"
#include "cli/rolling.h"
#include "editing/regions.h"
#include "editing/stitching.h"
#include "platform/qt.h"
#include "running/roll.h"

namespace warren::cli {
namespace {

Exit runReroll(const Arguments &arguments) {
    const MapFiles files(arguments, true);
    const Map map = files.read(arguments.one("MAP"));
    const QString name = regionNamed(map, arguments.one("REGION")).name;
    const Roll roll =
        rerollRegion(hostOf(arguments), map, name, seedOf(arguments), {.progress = Meter().progress});
    warn(roll.warnings + stitchingWarnings(roll.map, name));
    files.write(roll.map);
    return Exit::Done;
}

} // namespace

Command rerollCommand() {
    return {"reroll",
            "Run a region's recipe again, with another seed.",
            Options{{"MAP", "MAP", "A .warren file, or - for standard input.", false, true},
                    {"REGION", "REGION", "The region's name.", false, true},
                    seedOption()} +
                outputOptions() + inputOptions() + pluginOptions(),
            {"warren reroll level.warren east", "warren reroll level.warren east --seed 7 -o level.warren"},
            runReroll};
}

} // namespace warren::cli

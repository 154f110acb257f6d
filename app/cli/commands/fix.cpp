#include "cli/commands.h"
#include "cli/console.h"
#include "cli/map_files.h"
#include "editing/repair.h"
#include "platform/qt.h"

namespace warren::cli {
namespace {

Exit runFix(const Arguments &arguments) {
    const MapFiles files(arguments, true);
    const Repairs repairs = repairAll(files.read(arguments.one("MAP")), Meter().progress);
    for (const Problem &problem : repairs.mended)
        tell("Fixed: " + problem.message());
    for (const Problem &problem : repairs.remaining)
        tell("Not fixed: " + problem.message());
    files.write(repairs.map);
    return repairs.remaining.isEmpty() ? Exit::Done : Exit::No;
}

} // namespace

Command fixCommand() {
    return {"fix",
            "Mend the problems that 'warren check' reports, as the editor's Fix does.",
            Options{{"MAP", "MAP", "A map in any format that Warren reads, or - for standard input.", false,
                     true}} +
                outputOptions() + inputOptions(),
            {"warren fix level.warren -o level.warren"},
            runFix};
}

} // namespace warren::cli

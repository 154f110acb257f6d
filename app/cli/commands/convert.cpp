#include "cli/commands.h"
#include "cli/console.h"
#include "cli/map_files.h"
#include "cli/words.h"
#include "model/transform.h"

namespace warren::cli {
namespace {

Exit runConvert(const Arguments &arguments) {
    const MapFiles files(arguments, true);
    if (files.isProject(arguments.one("MAP")) || files.writesProject()) {
        if (arguments.has("--region"))
            throw Error("--region cuts one map. Pick a level with --option level=NAME.");
        files.write(files.readProject(arguments.one("MAP")));
        return Exit::Done;
    }
    const Map map = files.read(arguments.one("MAP"));
    const Rect area = regionOf(arguments, map.size());
    if (area != map.rect())
        warn(unmovedDataWarnings(map));
    files.write(area == map.rect() ? map : cropped(map, area));
    return Exit::Done;
}

} // namespace

Command convertCommand() {
    return {"convert",
            "Write a map or a project in other formats.",
            Options{{"MAP", "MAP", "A map in any format that Warren reads, or - for standard input.", false,
                     true},
                    {"--region", "X,Y,W,H", "Write only this rectangle."}} +
                outputOptions() + inputOptions(),
            {"warren convert level.warren -o level.tmj -o level.png --option tile=32",
             "warren convert level.warren -o World.java --option skeleton=byow",
             "warren convert game.warren-project -o scenes --format godot",
             "warren convert maze.txt --legend wall=1 --legend floor=0 -o maze.warren"},
            runConvert};
}

} // namespace warren::cli

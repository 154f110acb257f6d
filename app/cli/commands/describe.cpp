#include "cli/commands.h"
#include "cli/console.h"
#include "cli/parameters.h"
#include "cli/plugins.h"

#include <QJsonObject>

namespace warren::cli {
namespace {

QJsonObject algorithmJson(const Algorithm &algorithm) {
    QJsonObject json{{"id", algorithm.id},
                     {"kind", algorithm.kindName()},
                     {"library", algorithm.library},
                     {"path", algorithm.file->path},
                     {"revision", qint64(algorithm.revision)},
                     {"label", algorithm.label},
                     {"help", algorithm.help},
                     {"parameters", parametersJson(algorithm.parameters)}};
    if (algorithm.kind == Algorithm::Kind::Solver) {
        json["optimal"] = algorithm.optimal;
        json["diagonals"] = algorithm.diagonals;
        json["costs"] = algorithm.costs;
        json["walker"] = algorithm.walker;
    }
    return json;
}

void printAbilities(const Algorithm &solver) {
    print("");
    printTable({{"Optimal:", !solver.optimal ? "no"
                             : solver.costs  ? "yes"
                                             : "yes, where all steps cost the same"},
                {"Moves:", solver.diagonals ? "4 or 8" : "4 only"},
                {"Tile costs:", solver.costs ? "weighed" : "ignored"},
                {"Sees:", solver.walker ? "adjacent tiles only" : "the whole map"}});
}

Exit runDescribe(const Arguments &arguments) {
    const Algorithm algorithm = hostOf(arguments).catalog().find(parseStep(arguments.one("ID")));
    if (arguments.has("--json")) {
        printJson(algorithmJson(algorithm));
        return Exit::Done;
    }
    print(QString("%1: %2 (%3, revision %4)")
              .arg(algorithm.fullId(), algorithm.label, algorithm.kindName(),
                   QString::number(algorithm.revision)));
    print(algorithm.help);
    if (algorithm.kind == Algorithm::Kind::Solver)
        printAbilities(algorithm);
    printParameters("Parameters, with their defaults:", algorithm.parameters);
    return Exit::Done;
}

} // namespace

Command describeCommand() {
    return {"describe",
            "Show an algorithm's parameters.",
            Options{{"ID", "ID", "An id from 'warren list', or library/id.", false, true},
                    {"--json", {}, "Print JSON."}} +
                pluginOptions(),
            {"warren describe dungeon", "warren describe astar --json"},
            runDescribe};
}

} // namespace warren::cli

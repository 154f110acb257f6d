#include "cli/commands.h"
#include "cli/console.h"
#include "cli/parameters.h"
#include "cli/plugins.h"

#include <QJsonObject>

namespace warren::cli {
namespace {

QJsonObject algorithmJson(const Algorithm &algorithm) {
    QJsonObject json{{"id", QString(algorithm.id)},
                     {"kind", QString(algorithm.kindName())},
                     {"library", QString(algorithm.library)},
                     {"path", QString(algorithm.file->path)},
                     {"revision", qint64(algorithm.revision)},
                     {"label", QString(algorithm.label)},
                     {"help", QString(algorithm.help)},
                     {"parameters", parametersJson(algorithm.parameters)}};
    QJsonArray metrics;
    for (const ReportedMetric &metric : algorithm.metrics)
        metrics << QJsonObject{{"name", QString(metric.name)}, {"label", QString(metric.label)}};
    if (!metrics.isEmpty())
        json["metrics"] = metrics;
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

void printMetrics(const List<ReportedMetric> &metrics) {
    if (metrics.isEmpty())
        return;
    print("\nMetrics that it reports, for 'warren search':");
    QList<QStringList> rows;
    for (const ReportedMetric &metric : metrics)
        rows << QStringList{metric.name, metric.label};
    printTable(rows, "  ");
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
    printMetrics(algorithm.metrics);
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

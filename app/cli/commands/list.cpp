#include "cli/commands.h"
#include "cli/console.h"
#include "cli/plugins.h"

#include <QJsonArray>
#include <QJsonObject>

namespace warren::cli {
namespace {

Exit runList(const Arguments &arguments) {
    const Catalog catalog = hostOf(arguments).catalog();
    QJsonArray json;
    QList<QStringList> rows;
    for (const Algorithm &algorithm : catalog.algorithms()) {
        json << QJsonObject{{"id", QString(algorithm.id)},
                            {"kind", QString(algorithm.kindName())},
                            {"library", QString(algorithm.library)}};
        rows << QStringList{stepText(catalog.abridged({algorithm.id, {}, algorithm.library})),
                            algorithm.kindName(), algorithm.library, algorithm.help};
    }
    if (arguments.has("--json"))
        printJson(json);
    else
        printTable(rows);
    warn(catalog.notices());
    return Exit::Done;
}

} // namespace

Command listCommand() {
    return {"list",
            "List the generators, filters and solvers.",
            Options{{"--json", {}, "Print JSON."}} + pluginOptions(),
            {"warren list", "warren list --json --plugin-dir my-plugins"},
            runList};
}

} // namespace warren::cli

#include "analysis/check.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/map_files.h"
#include "cli/reports.h"

#include <QDir>
#include <QJsonArray>

namespace warren::cli {
namespace {

QStringList filesAmong(const QStringList &paths) {
    QStringList files;
    for (const QString &path : paths) {
        if (!QFileInfo(path).isDir()) {
            files << path;
            continue;
        }
        const QStringList names = QDir(path).entryList(QDir::Files, QDir::Name);
        if (names.isEmpty())
            throw Error(QString("The folder %1 holds no files.").arg(path));
        for (const QString &name : names)
            files << QDir(path).filePath(name);
    }
    return files;
}

/// Returns whether the map passes.
bool printReport(const QString &file, const Report &report, const QList<Requirement> &requirements,
                 bool asJson) {
    QStringList unmet, lines;
    QJsonArray problems;
    for (const Requirement &requirement : requirements) {
        if (requirement.isMetBy(report.metrics))
            continue;
        unmet << requirement.text();
        lines << QString("Requires %1, but has %2.")
                     .arg(requirement.text(), metricText(report.metrics, requirement.metric()));
    }
    for (const Problem &problem : report.problems) {
        problems << problem.toJson();
        lines << problem.message();
    }
    const bool passed = requirements.isEmpty() ? report.problems.isEmpty() : unmet.isEmpty();
    if (asJson) {
        QJsonObject json = report.metrics.toJson();
        json["file"] = file;
        json["problems"] = problems;
        json["unmet"] = QJsonArray::fromStringList(unmet);
        json["passed"] = passed;
        printJson(json);
    } else {
        print((QStringList{file + (passed ? ": passed" : ": FAILED"), metricsText(report.metrics)} + lines)
                  .join("\n  "));
    }
    return passed;
}

Exit runCheck(const Arguments &arguments) {
    const MapFiles files(arguments, false);
    const QList<Requirement> requirements = requirementsOf(arguments);
    Exit worst = Exit::Done;
    for (const QString &file : filesAmong(arguments.all("MAP"))) {
        Map map;
        try {
            map = files.read(file);
        } catch (const Error &error) {
            tell("warren: " + error.message());
            worst = Exit::BadInput;
            continue;
        }
        const Report report = check(map, Meter().progress);
        if (!printReport(file, report, requirements, arguments.has("--json")))
            worst = std::max(worst, Exit::No);
    }
    return worst;
}

} // namespace

Command checkCommand() {
    return {"check",
            "Report problems and metrics. With --require, only the requirements decide the exit code.",
            Options{{"MAP", "MAP", "Maps, folders of maps, or - for standard input.", true, true},
                    requireOption(),
                    {"--json", {}, "Print one JSON object a map."},
                    formatOption()} +
                inputOptions(),
            {"warren check levels/*.warren",
             "warren check submissions --require components=1 --require 'walkable>=500' --json"},
            runCheck};
}

} // namespace warren::cli

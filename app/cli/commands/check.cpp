#include "analysis/check.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/map_files.h"
#include "cli/reports.h"

#include <QDirIterator>
#include <QJsonArray>

namespace warren::cli {
namespace {

/// An empty folder stands for itself, so that it is reported.
QStringList filesAmong(const QStringList &paths) {
    QStringList files;
    for (const QString &path : paths) {
        if (!QFileInfo(path).isDir()) {
            files << path;
            continue;
        }
        QStringList inside;
        for (QDirIterator each(path, QDir::Files,
                               QDirIterator::Subdirectories | QDirIterator::FollowSymlinks);
             each.hasNext();)
            inside << each.next();
        inside.sort();
        files += inside.isEmpty() ? QStringList{path} : inside;
    }
    return files;
}

/// What explains a null metric, or a pass that means little.
QStringList notesOn(const Map &map, const Report &report, bool missesNull) {
    if (report.metrics.walkable == 0)
        return {"It has no walkable tile."};
    if (!missesNull || report.metrics.solvable.has_value())
        return {};
    return {map.start() ? "It has no goal." : "It has no start."};
}

/// Returns whether the map passes.
bool printReport(const QString &file, const Map &map, const QList<Requirement> &requirements, bool asJson) {
    const Report report = check(map, Meter().progress);
    QStringList unmet, lines;
    QJsonArray problems;
    bool missesNull = false;
    for (const Requirement &requirement : requirements) {
        if (requirement.isMetBy(report.metrics))
            continue;
        unmet << requirement.text();
        missesNull |= !report.metrics.value(requirement.metric());
        lines << QString("Requires %1, but has %2.")
                     .arg(requirement.text(), metricText(report.metrics, requirement.metric()));
    }
    lines += notesOn(map, report, missesNull);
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
    const bool asJson = arguments.has("--json");
    int passed = 0, failed = 0;
    QStringList unread;
    for (const QString &file : filesAmong(arguments.all("MAP"))) {
        Map map;
        try {
            if (QFileInfo(file).isDir())
                throw Error(QString("The folder %1 holds no files.").arg(file));
            map = files.read(file);
        } catch (const Error &error) {
            tell("warren: " + error.message());
            unread << file;
            continue;
        }
        ++(printReport(file, map, requirements, asJson) ? passed : failed);
    }
    if (!asJson && passed + failed + unread.size() > 1)
        print(QString("%1 passed, %2 failed").arg(passed).arg(failed) +
              (unread.isEmpty() ? "." : QString(", %1 not read: ").arg(unread.size()) + unread.join(", ")));
    if (!unread.isEmpty())
        return Exit::BadInput;
    return failed > 0 ? Exit::No : Exit::Done;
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
             "warren check submissions --require components=1 --require leaks=0 --json"},
            runCheck};
}

} // namespace warren::cli

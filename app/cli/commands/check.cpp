#include "analysis/check.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/map_files.h"
#include "cli/reports.h"
#include "platform/qt.h"

#include <QFile>
#include <QJsonArray>

#include <set>

namespace warren::cli {
namespace {

namespace fs = std::filesystem;

/// Qt's own listing passes over names that are not UTF-8. Links are followed, each folder once, and hidden
/// files are left out. A folder that cannot be listed stands for itself, so that it is reported.
void listFiles(const fs::path &folder, std::set<fs::path> &visited, std::vector<fs::path> &files) {
    std::error_code error;
    if (!visited.insert(canonical(folder, error)).second)
        return;
    for (fs::directory_iterator each(folder, error); !error && each != fs::directory_iterator();
         each.increment(error)) {
        std::error_code ignored;
        if (each->path().filename().string().starts_with('.'))
            continue;
        if (each->is_directory(ignored))
            listFiles(each->path(), visited, files);
        else if (each->is_regular_file(ignored))
            files.push_back(each->path());
    }
    if (error)
        files.push_back(folder);
}

/// A floor is checked with its project, and would fail alone.
void dropLevelsOfProjects(std::vector<fs::path> &files) {
    std::set<fs::path> levels;
    for (const fs::path &file : files)
        if (const QString name = QString::fromStdString(file.string()); isProjectPath(name))
            for (const QString &level : levelFilesOf(name))
                levels.insert(fs::path(QFile::encodeName(level).toStdString()).lexically_normal());
    std::erase_if(files, [&](const fs::path &file) { return levels.contains(file.lexically_normal()); });
}

/// An empty folder stands for itself, so that it is reported.
std::vector<fs::path> filesAmong(const QStringList &names) {
    std::vector<fs::path> files;
    for (const QString &name : names) {
        const fs::path path = QFile::encodeName(name).toStdString();
        std::vector<fs::path> inside;
        std::set<fs::path> visited;
        if (std::error_code ignored; is_directory(path, ignored))
            listFiles(path, visited, inside);
        std::ranges::sort(inside, {}, [](const fs::path &each) { return each.string(); });
        dropLevelsOfProjects(inside);
        if (inside.empty())
            inside = {path};
        files.insert(files.end(), inside.begin(), inside.end());
    }
    return files;
}

/// What explains a null metric, or a pass that means little.
QStringList notesOn(const Map &map, const Report &report, bool missesNull) {
    if (report.metrics.walkable == 0)
        return {"It has no walkable tile."};
    if (!report.metrics.undecided.isEmpty())
        return {"Not decided, since there are too many ways to play: " +
                QString(joined(report.metrics.undecided, ", ")) + u'.'};
    if (!missesNull || report.metrics.solvable.has_value())
        return {};
    return {map.start() ? "It has no goal." : "It has no start."};
}

bool isWhole(const World &world) {
    return std::ranges::all_of(world.levels, &Message::isEmpty, &Level::fault);
}

/// Returns whether the map passes.
bool printReport(const QString &file, const World &world, const List<Requirement> &requirements,
                 bool asJson) {
    const Report report = check(world, Meter().progress);
    QStringList unmet, lines;
    QJsonArray problems, advice, order;
    bool missesNull = false;
    for (const Requirement &requirement : requirements) {
        if (requirement.isMetBy(report.metrics))
            continue;
        unmet << requirement.text();
        missesNull |= !report.metrics.value(requirement.metric());
        lines << QString("Requires %1, but has %2.")
                     .arg(requirement.text(), metricText(report.metrics, requirement.metric()));
    }
    lines += notesOn(world.levels[0].map, report, missesNull || world.isProject);
    for (const Problem &problem : report.problems) {
        problems << problemJson(world, problem);
        lines << problemText(world, problem);
    }
    for (const Problem &each : report.advice) {
        advice << problemJson(world, each);
        lines << "Advice: " + problemText(world, each);
    }
    QStringList milestones;
    for (const Milestone &milestone : report.order) {
        order << milestoneJson(world, milestone);
        milestones << milestone.message();
    }
    if (!report.isPlain && !milestones.isEmpty())
        lines.prepend("Won by way of: " + milestones.join(", ") + u'.');
    const bool passed =
        isWhole(world) && (requirements.isEmpty() ? report.problems.isEmpty() : unmet.isEmpty());
    if (asJson) {
        QJsonObject json = metricsJson(report.metrics);
        json["file"] = file;
        json["problems"] = problems;
        json["advice"] = advice;
        json["order"] = order;
        json["unmet"] = QJsonArray::fromStringList(unmet);
        json["passed"] = passed;
        printJson(json);
    } else {
        print((QStringList{
                   file + (passed ? ": passed" : ": FAILED"),
                   metricsText(report.metrics, report.isPlain ? List<Text>() : List<Text>{"softlock"})} +
               lines)
                  .join("\n  "));
    }
    return passed;
}

Exit runCheck(const Arguments &arguments) {
    const MapFiles files(arguments, false);
    const List<Requirement> requirements = requirementsOf(arguments);
    const bool asJson = arguments.has("--json");
    int passed = 0, failed = 0;
    QStringList unread;
    bool lacksLevels = false;
    for (const fs::path &path : filesAmong(arguments.all("MAP"))) {
        const QString file = QString::fromStdString(path.string());
        World world;
        try {
            if (std::error_code ignored; is_directory(path, ignored))
                throw Error(QString("The folder %1 holds no files that can be read.").arg(file));
            world = files.readWorld(path);
            for (const Level &level : std::as_const(world.levels))
                if (!level.fault.isEmpty())
                    tell("warren: " + level.fault);
            lacksLevels |= !isWhole(world);
            ++(within(file, [&] { return printReport(file, world, requirements, asJson); }) ? passed
                                                                                            : failed);
        } catch (const Error &error) {
            tell("warren: " + error.message());
            unread << file;
        }
    }
    if (!asJson && passed + failed + unread.size() > 1)
        print(QString("%1 passed, %2 failed").arg(passed).arg(failed) +
              (unread.isEmpty() ? "." : QString(", %1 not read: ").arg(unread.size()) + unread.join(", ")));
    if (!unread.isEmpty() || lacksLevels)
        return Exit::BadInput;
    return failed > 0 ? Exit::No : Exit::Done;
}

} // namespace

Command checkCommand() {
    return {
        "check",
        "Report problems and metrics. With --require, only the requirements decide the exit code.",
        Options{{"MAP", "MAP", "Maps, projects, folders of them, or - for standard input.", true, true},
                requireOption(),
                {"--json", {}, "Print one JSON object a map."},
                formatOption()} +
            inputOptions(),
        {"warren check levels/*.warren",
         "warren check submissions --in-format tetile-text --require components=1 --require unwalled=0 --require 'floors>=2' --json"},
        runCheck};
}

} // namespace warren::cli

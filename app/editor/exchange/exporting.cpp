#include "editor/exchange/exporting.h"

#include "editor/exchange/exchange.h"
#include "editor/exchange/export_paths.h"
#include "editor/state/plugins.h"
#include "editor/state/solving.h"
#include "editor/state/user_files.h"
#include "editor/state/workspace.h"
#include "editor/widgets/controls.h"
#include "formats/export_records.h"

#include <QCoreApplication>
#include <QDir>
#include <QPointer>
#include <QWidget>

#include <future>

namespace warren::editor {
namespace {

ExportRecords::Outcome writeExport(const ExportJob &job, const Progress &progress) {
    QStringList warnings;
    const QList<QPoint> solution = job.solution(progress.quiet(), warnings);
    ExportRecords::Outcome outcome = ExportRecords(userFolder("exports"))
                                         .write(job.part(), job.target.path,
                                                {.format = job.target.format,
                                                 .options = job.target.options,
                                                 .solution = solution,
                                                 .progress = progress,
                                                 .warnsOfPinsAndRegions = false},
                                                job.replacesChanges);
    outcome.warnings = warnings + outcome.warnings;
    return outcome;
}

/// What became of some exports.
struct ExportReport {
    QStringList written, warnings, failures;
    /// The files that others have changed, and the jobs that would replace them.
    QStringList changed;
    QList<ExportJob> skipped;
};

ExportReport writeExports(const QList<ExportJob> &jobs, const Progress &progress) {
    // In turns, so that the export of one save does not land after that of the next.
    static std::mutex turn;
    const std::lock_guard lock(turn);
    ExportReport report;
    for (qsizetype i = 0; i < jobs.size(); ++i) {
        const QString name = QFileInfo(jobs[i].target.path).fileName();
        try {
            const auto [warnings, changed] = writeExport(
                jobs[i], progress.part(double(i) / double(jobs.size()), double(i + 1) / double(jobs.size())));
            for (const QString &warning : warnings)
                report.warnings << Tr::tr("%1: %2").arg(name, warning);
            for (const QString &path : changed)
                report.changed << QFileInfo(path).fileName();
            if (changed.isEmpty())
                report.written << name;
            else
                report.skipped.emplaceBack(jobs[i]).replacesChanges = true;
        } catch (const Error &error) {
            progress.throwIfCancelled();
            report.failures << Tr::tr("%1 was not exported. %2").arg(name, error.message());
        }
    }
    return report;
}

void showExportReport(Workspace &workspace, const ExportReport &report, QWidget *asker) {
    const QString topic = "changed exports";
    if (!report.written.isEmpty())
        emit workspace.said(Tr::tr("Exported %1").arg(report.written.join(", ")));
    emit workspace.withdrawn(topic);
    workspace.warn(report.warnings);
    if (!report.failures.isEmpty())
        workspace.fail(report.failures.join(u'\n'));
    if (report.skipped.isEmpty())
        return;
    const QString names = report.changed.join(", ");
    const auto replace = [&workspace, jobs = report.skipped] { runExports(workspace, jobs, nullptr); };
    if (asker)
        confirm(asker,
                Tr::tr("%1 has been changed since Warren wrote it. Replace it, and lose those changes?")
                    .arg(names),
                Tr::tr("Replace"), replace);
    else
        workspace.notify(
            {Notice::Level::Warning,
             Tr::tr("%1 was not exported, because it has been changed since Warren wrote it.").arg(names),
             {{Tr::tr("Replace"), replace}},
             topic});
}

/// `agreed` are the files that the user has just agreed to replace.
void writeRemembered(Workspace &workspace, Document &document, const QList<ExportTarget> &targets,
                     QWidget *parent, bool isAsked, const QStringList &agreed = {}) {
    QList<ExportJob> jobs;
    QStringList unknown;
    for (ExportTarget target : targets) {
        target.path = exportPath(document, target.path);
        if (!document.path().isEmpty() && QFileInfo(target.path) == QFileInfo(document.path()))
            return workspace.fail(Tr::tr("An export cannot replace the map's own file."));
        if (!isApproved(document, target.path))
            unknown << behindLinks(target.path);
        jobs.emplaceBack(workspace, document, target).replacesChanges =
            agreed.contains(behindLinks(target.path));
    }
    if (unknown.isEmpty())
        return runExports(workspace, jobs, isAsked ? parent : nullptr);
    // Only what the question shows is approved, so a long list is asked about in parts.
    unknown.removeDuplicates();
    constexpr int mostShown = 12;
    const QStringList shown = unknown.mid(0, mostShown);
    QStringList lines;
    for (const QString &path : shown) {
        const QString name = QDir::toNativeSeparators(path).replace(u'\n', u'␤');
        lines << (QFileInfo::exists(path) ? Tr::tr("%1 (exists, and would be replaced)").arg(name) : name);
    }
    confirm(
        parent,
        Tr::tr(
            "%1 remembers exports that you have not made on this computer. Write these files, now and from now on?")
                .arg(document.title()) +
            "\n\n" + lines.join(u'\n'),
        Tr::tr("Export"), [&workspace, open = QPointer(&document), targets, shown, parent, isAsked, agreed] {
            if (!open)
                return;
            for (const QString &path : shown)
                approve(*open, path);
            writeRemembered(workspace, *open, targets, parent, isAsked, agreed + shown);
        });
}

} // namespace

ExportJob::ExportJob(Workspace &workspace, const Document &document, ExportTarget what)
    : target(std::move(what)), map(document.map()), host(workspace.plugins().host()),
      solving{workspace.solving().options().solver, workspace.solving().options().moves} {}

Map ExportJob::part() const {
    if (shape)
        return extracted(map, *shape);
    if (target.area.isNull())
        return map;
    if (!target.area.intersects(map.rect()))
        throw Error(Tr::tr("The rectangle to export lies outside the map."));
    return extracted(map, Mask(map.size(), target.area));
}

QList<QPoint> ExportJob::solution(const Progress &progress, QStringList &warnings) const {
    if (target.options.value("solution") != u"true")
        return {};
    SolveOptions options = solving;
    options.progress = progress;
    try {
        Solution found = solve(host, map, options);
        if (!found.found)
            throw Error(found.reason);
        const QPoint corner = shape ? shape->bounds().topLeft() : target.area.topLeft();
        for (QPoint &p : found.path)
            p -= corner;
        return found.path;
    } catch (const Error &error) {
        progress.throwIfCancelled();
        warnings << Tr::tr("No solution is drawn. %1").arg(error.message());
        return {};
    }
}

void runExports(Workspace &workspace, const QList<ExportJob> &jobs, QWidget *asker) {
    // Quitting cancels all work, but the exports of a last save must still be written. The promise is
    // broken, which ends the wait, when the work is done with.
    const auto underWay = std::make_shared<std::promise<void>>();
    const auto waiting = QObject::connect(qApp, &QCoreApplication::aboutToQuit, &workspace,
                                          [ended = underWay->get_future().share()] { ended.wait(); });
    workspace.run(Tr::tr("Exporting"),
                  [&workspace, jobs, underWay, waiting,
                   window = QPointer(asker)](const Progress &progress) -> Task::Finish {
                      return [&workspace, report = writeExports(jobs, progress), waiting, window] {
                          QObject::disconnect(waiting);
                          showExportReport(workspace, report, window);
                      };
                  });
}

void repeatExports(Workspace &workspace, QWidget *parent) {
    workspace.leaveMode();
    Document &document = *workspace.document();
    if (document.map().exports.isEmpty())
        askToExport(workspace, parent);
    else
        writeRemembered(workspace, document, document.map().exports, parent, true);
}

void exportOnSave(Workspace &workspace, Document &document, QWidget *parent) {
    keepApprovals(document);
    QList<ExportTarget> targets = document.map().exports;
    targets.removeIf([](const ExportTarget &target) { return !target.onSave; });
    if (!targets.isEmpty())
        writeRemembered(workspace, document, targets, parent, false);
}

} // namespace warren::editor

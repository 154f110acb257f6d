#include "editor/exchange/exporting.h"

#include "editor/exchange/exchange.h"
#include "editor/exchange/export_paths.h"
#include "editor/state/plugins.h"
#include "editor/state/solving.h"
#include "editor/state/workspace.h"
#include "editor/widgets/controls.h"
#include "formats/registry.h"

#include <QCoreApplication>
#include <QDir>
#include <QPointer>

#include <future>

namespace warren::editor {
namespace {

QStringList writeExport(const ExportJob &job, const Progress &progress) {
    QStringList warnings;
    const QList<QPoint> solution = job.solution(progress.quiet(), warnings);
    return warnings + writeMap(job.part(), job.target.path,
                               {.format = job.target.format,
                                .options = job.target.options,
                                .solution = solution,
                                .progress = progress,
                                .warnsOfPinsAndRegions = false});
}

void writeRemembered(Workspace &workspace, Document &document, const QList<ExportTarget> &targets,
                     QWidget *parent) {
    QList<ExportJob> jobs;
    QStringList unknown;
    for (ExportTarget target : targets) {
        target.path = exportPath(document, target.path);
        if (!document.path().isEmpty() && QFileInfo(target.path) == QFileInfo(document.path()))
            return workspace.fail(Tr::tr("An export cannot replace the map's own file."));
        if (!isApproved(document, target.path))
            unknown << behindLinks(target.path);
        jobs.emplaceBack(workspace, document, target);
    }
    if (unknown.isEmpty())
        return runExports(workspace, jobs);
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
        Tr::tr("Export"), [&workspace, open = QPointer(&document), targets, shown, parent] {
            if (!open)
                return;
            for (const QString &path : shown)
                approve(*open, path);
            writeRemembered(workspace, *open, targets, parent);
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

void runExports(Workspace &workspace, const QList<ExportJob> &jobs) {
    // Quitting cancels all work, but the exports of a last save must still be written. The promise is
    // broken, which ends the wait, when the work is done with.
    const auto underWay = std::make_shared<std::promise<void>>();
    const auto waiting = QObject::connect(qApp, &QCoreApplication::aboutToQuit, &workspace,
                                          [ended = underWay->get_future().share()] { ended.wait(); });
    workspace.run(Tr::tr("Exporting"),
                  [&workspace, jobs, underWay, waiting](const Progress &progress) -> Task::Finish {
                      // In turns, so that the export of one save does not land after that of the next.
                      static std::mutex turn;
                      const std::lock_guard lock(turn);
                      QStringList written, warnings, failures;
                      for (qsizetype i = 0; i < jobs.size(); ++i) {
                          const QString name = QFileInfo(jobs[i].target.path).fileName();
                          try {
                              for (const QString &warning :
                                   writeExport(jobs[i], progress.part(double(i) / double(jobs.size()),
                                                                      double(i + 1) / double(jobs.size()))))
                                  warnings << Tr::tr("%1: %2").arg(name, warning);
                              written << name;
                          } catch (const Error &error) {
                              progress.throwIfCancelled();
                              failures << Tr::tr("%1 was not exported. %2").arg(name, error.message());
                          }
                      }
                      return [&workspace, written, warnings, failures, waiting] {
                          QObject::disconnect(waiting);
                          if (!written.isEmpty())
                              emit workspace.said(Tr::tr("Exported %1").arg(written.join(", ")));
                          workspace.warn(warnings);
                          if (!failures.isEmpty())
                              workspace.fail(failures.join(u'\n'));
                      };
                  });
}

void repeatExports(Workspace &workspace, QWidget *parent) {
    workspace.leaveMode();
    Document &document = *workspace.document();
    if (document.map().exports.isEmpty())
        askToExport(workspace, parent);
    else
        writeRemembered(workspace, document, document.map().exports, parent);
}

void exportOnSave(Workspace &workspace, Document &document, QWidget *parent) {
    keepApprovals(document);
    QList<ExportTarget> targets = document.map().exports;
    targets.removeIf([](const ExportTarget &target) { return !target.onSave; });
    if (!targets.isEmpty())
        writeRemembered(workspace, document, targets, parent);
}

} // namespace warren::editor

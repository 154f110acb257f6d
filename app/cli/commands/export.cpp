#include "cli/commands.h"
#include "cli/console.h"
#include "cli/plugins.h"
#include "formats/export_job.h"
#include "formats/files.h"
#include "formats/registry.h"
#include "running/solve.h"

namespace warren::cli {
namespace {

/// A map from someone else could name any file. Files that exist are guarded by their records, and new ones
/// by their extension, which keeps them from being scripts or settings.
void checkTarget(const ExportTarget &target, const QFileInfo &mapFile, bool isForced) {
    const QFileInfo file(target.path);
    if (file == mapFile)
        throw Error("An export cannot replace the map's own file.");
    QStringList extensions = outputFormat(target.path, target.format).extensions;
    if (extensions.isEmpty())
        extensions << "txt";
    const QFileInfo real(file.isSymLink() ? file.symLinkTarget() : QString(target.path));
    if (!isForced && !extensions.contains(real.suffix(), Qt::CaseInsensitive))
        throw Error(QString("%1 does not have an extension of its format (%2). To write it, give --force.")
                        .arg(real.filePath(), extensions.join(", ")));
}

Exit runExport(const Arguments &arguments) {
    const QFileInfo file(diskPath(arguments.one("MAP")));
    const ReadResult read = readMap(arguments.one("MAP"));
    warn(read.warnings);
    if (read.map.exports.isEmpty())
        throw Error(QString("%1 remembers no exports. Make one in the editor, or use 'warren convert'.")
                        .arg(arguments.one("MAP")));
    const auto findPath = [&](const Map &map, const Progress &progress) {
        return pathOrThrow(solve(hostOf(arguments), map, {.progress = progress}));
    };
    QList<ExportJob> jobs;
    for (ExportTarget target : read.map.exports) {
        target.path = exportPath(file.absoluteDir(), target.path);
        checkTarget(target, file, arguments.has("--force"));
        jobs << ExportJob{.target = target,
                          .map = read.map,
                          .findPath = findPath,
                          .replacesChanges = arguments.has("--force")};
    }

    const ExportReport report = writeExports(jobs, Meter().progress);
    warn(report.warnings);
    for (const QString &name : report.written)
        print("Exported " + name);
    for (const QString &name : report.changed)
        tell(
            QString(
                "warren: %1 may hold another program's changes, so its export was skipped. To replace it, give --force.")
                .arg(name));
    for (const QString &failure : report.failures)
        tell("warren: " + failure);
    if (!report.failures.isEmpty())
        return Exit::BadInput;
    return report.skipped.isEmpty() ? Exit::Done : Exit::No;
}

} // namespace

Command exportCommand() {
    return {"export",
            "Repeat the exports that a map remembers.",
            Options{{"MAP", "MAP", "A .warren file.", false, true},
                    {"--force", {}, "Also replace files that another program has changed."}} +
                pluginOptions(),
            {"warren export level.warren"},
            runExport};
}

} // namespace warren::cli

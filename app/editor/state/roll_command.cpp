#include "editor/state/roll_command.h"

#include "editor/state/plugins.h"
#include "editor/state/workspace.h"
#include "formats/files.h"
#include "formats/registry.h"
#include "formats/user_files.h"
#include "host/catalog/command_line.h"

#include <QClipboard>
#include <QCryptographicHash>
#include <QGuiApplication>

namespace warren::editor {
namespace {

/// Named after its content, so that copying a command twice leaves one file.
QString snapshot(const QByteArray &bytes, const QString &extension) {
    const QByteArray name = QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex().left(12);
    QString path = userFolder("commands") + u'/' + name + u'.' + extension;
    saveFileBytes(path, bytes);
    return path;
}

QString snapshot(const Map &map, const Format &format, const Progress &progress) {
    return snapshot(mapBytes(map, {.format = format.name, .progress = progress}), format.extensions.first());
}

/// The files that the steps were given may have changed since, or be on another machine.
Recipe withSnapshotsOfFiles(Recipe recipe) {
    for (Step &step : recipe.steps)
        for (const auto &[key, bytes] : step.assets)
            step.values[key] = snapshot(bytes, key);
    return recipe;
}

/// `file` holds the map as it is, or is empty.
QString rollCommand(const RollInput &input, const QString &file, const QStringList &moreWords,
                    const Progress &progress) {
    const Map &map = input.map;
    const Algorithm &first = input.host.catalog().find(input.recipe.steps.first());
    const bool ignoresTheMap = first.kind == Algorithm::Kind::Generator && input.area.isFull() &&
                               map.pins.isEmpty() && map.palette == Palette() &&
                               !map.findRegion(input.region);
    QStringList words;
    if (ignoresTheMap || map == Map(map.size()))
        words << "--size" << QString("%1x%2").arg(map.width()).arg(map.height());
    else
        words << "--in" << (file.isEmpty() ? snapshot(map, formatNamed("warren"), progress) : file);

    const Rect bounds = input.area.bounds();
    if (bounds != map.rect())
        words << "--region"
              << QString("%1,%2,%3,%4")
                     .arg(bounds.x())
                     .arg(bounds.y())
                     .arg(bounds.width())
                     .arg(bounds.height());
    if (!input.area.covers(bounds)) {
        const Map shape(input.area.grid().copied(bounds).mapped({tile::Floor, tile::Wall}));
        words << "--mask" << snapshot(shape, formatNamed("text"), progress);
    }
    if (std::ranges::count(first.metrics, first.id + ".rooms", &ReportedMetric::name) > 0)
        words << "--rooms";
    if (!input.region.isEmpty())
        words << "--name" << input.region;
    return generateCommand(input.host.catalog(), withSnapshotsOfFiles(input.recipe), words + moreWords);
}

} // namespace

void copyRollCommand(Workspace &workspace, const RollInput &input) {
    const Document *document = workspace.document();
    const bool isOnDisk = document && !document->isModified() && document->map() == input.map;
    workspace.run(Tr::tr("Writing the command"),
                  [&workspace, input, file = isOnDisk ? document->path() : QString(),
                   more = workspace.plugins().commandWords()](const Progress &progress) -> Task::Finish {
                      return [&workspace, command = rollCommand(input, file, more, progress)] {
                          QGuiApplication::clipboard()->setText(command);
                          emit workspace.said(Tr::tr("Copied: %1").arg(command));
                      };
                  });
}

} // namespace warren::editor

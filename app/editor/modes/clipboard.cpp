#include "editor/modes/clipboard.h"
#include "editing/hand_work.h"

#include "editor/modes/floating_mode.h"
#include "editor/state/workspace.h"
#include "formats/registry.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace warren::editor {

namespace {

constexpr auto clipMimeType = "application/x-warren";
/// More would stall whichever program the text is pasted into.
constexpr qint64 mostTilesAsText = 1 << 24;

void readClipboard(Workspace &workspace, const std::function<void(const Clip &)> &then) {
    const QMimeData *data = QGuiApplication::clipboard()->mimeData();
    if (!data || !(data->hasFormat(clipMimeType) || data->hasText()))
        throw Error(Tr::tr("The clipboard holds no tiles and no text."));
    const bool isOurs = data->hasFormat(clipMimeType);
    workspace.run(Tr::tr("Paste"),
                  [&workspace, then, isOurs,
                   bytes = isOurs ? data->data(clipMimeType)
                                  : data->text().toUtf8()](const Progress &progress) -> Task::Finish {
                      const ReadResult result =
                          readMap(bytes, Tr::tr("The clipboard"), {.progress = progress, .guess = true});
                      return [&workspace, then, warnings = result.doubts + result.warnings,
                              clip = isOurs ? unpackedClip(result.map)
                                            : clipOf(result.map, Mask(result.map.size(), true))] {
                          then(clip);
                          workspace.warn(warnings);
                      };
                  });
}

} // namespace

void copyTiles(Workspace &workspace, bool cut) {
    workspace.edit(cut ? Tr::tr("Cut") : Tr::tr("Copy"), [&workspace, cut](Edit &edit) {
        const Mask area = edit.selection.isEmpty() ? Mask(edit.map.size(), true) : edit.selection;
        const Clip clip = clipOf(edit.map, area);
        const bool fitsText = qint64(clip.map.width()) * clip.map.height() <= mostTilesAsText;
        edit.then = [&workspace, cut, size = clip.map.size(),
                     native = mapBytes(packedClip(clip), {.format = "warren", .progress = edit.progress}),
                     text = fitsText ? QString::fromUtf8(
                                           mapBytes(clip.map, {.format = "text", .progress = edit.progress}))
                                     : QString()] {
            auto *data = new QMimeData;
            data->setData(clipMimeType, native);
            if (!text.isEmpty())
                data->setText(text);
            QGuiApplication::clipboard()->setMimeData(data);
            emit workspace.said((cut ? Tr::tr("Cut %1 × %2 tiles") : Tr::tr("Copied %1 × %2 tiles"))
                                    .arg(size.width())
                                    .arg(size.height()));
        };
        if (cut)
            edit.map = lifted(edit.map, area);
    });
}

void pasteTiles(Workspace &workspace, Point middle) {
    workspace.leaveMode();
    readClipboard(workspace, [&workspace, middle](const Clip &clip) {
        if (workspace.document())
            carry(workspace, clip, middle, FloatingMode::Origin::Pasted);
        else
            workspace.addUntitled(withAllAsHandWork(clip.map));
    });
}

void pasteAsNewMap(Workspace &workspace) {
    readClipboard(workspace,
                  [&workspace](const Clip &clip) { workspace.addUntitled(withAllAsHandWork(clip.map)); });
}

} // namespace warren::editor

#include "editor/exchange/exchange.h"

#include "editor/files/file_dialog.h"
#include "editor/files/files.h"
#include "editor/state/workspace.h"
#include "formats/registry.h"
#include "render/skin.h"

namespace warren::editor {

void askToExport(Workspace &workspace, QWidget *parent) {
    chooseFileToWrite(parent, Tr::tr("Export"), fileFilter(Tr::tr("All files"), {}),
                      suggestedPath(*workspace.document(), "png"),
                      [&workspace, map = workspace.document()->map()](const QString &path) {
                          workspace.run(Tr::tr("Export"),
                                        [&workspace, map, path](const Progress &progress) -> Task::Finish {
                                            return [&workspace,
                                                    warnings = writeMap(map, path, {.progress = progress})] {
                                                workspace.warn(warnings);
                                            };
                                        });
                      });
}

void repeatExports(Workspace &workspace, QWidget *parent) {
    askToExport(workspace, parent);
}

void exportOnSave(Workspace &, Document &, QWidget *) {}

bool needsImportDialog(const ReadResult &result) {
    return !result.doubts.isEmpty();
}

void askHowToImport(Workspace &workspace, Files &files, const QString &path, QWidget *) {
    workspace.run(Tr::tr("Opening"), [&files, path](const Progress &progress) -> Task::Finish {
        return [&files, path, result = readMap(path, {.progress = progress})] { files.adopt(path, result); };
    });
}

void askForShape(Workspace &workspace, QWidget *parent) {
    chooseFilesToOpen(parent, Tr::tr("Select from a Picture"), {fileFilter("PNG", {"png"})}, false,
                      [&workspace](const QString &path) {
                          workspace.edit(Tr::tr("Select"), [path](Edit &edit) {
                              edit.selection =
                                  stretchedShape(edit.map.size(), readMask(path), edit.map.rect());
                          });
                      });
}

void askForSkin(Workspace &workspace, QWidget *) {
    workspace.edit(Tr::tr("Skin"), [](Edit &edit) {
        const QList<Skin> all = skins();
        edit.map.skin.base =
            all[(std::ranges::find(all, edit.map.skin.base, &Skin::id) - all.begin() + 1) % all.size()].id;
    });
}

} // namespace warren::editor

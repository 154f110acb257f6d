#include "editing/art_painting.h"
#include "editing/paint.h"
#include "editor/canvas/canvas.h"
#include "editor/dialogs/dialogs.h"
#include "editor/menus/actions.h"
#include "editor/modes/clipboard.h"
#include "editor/modes/floating_mode.h"
#include "editor/state/generating.h"
#include "editor/state/workspace.h"
#include "model/transform.h"
#include "platform/qt.h"

#include <QMainWindow>
#include <QMenu>

namespace warren::editor {

namespace {

void addHistoryActions(Actions &actions, QMenu *menu) {
    Workspace &workspace = actions.workspace;
    const auto canUndo = [&workspace] {
        const Document *document = workspace.document();
        return document && (document->history().canUndo() || document->isBusy() || workspace.mode() ||
                            workspace.generating().isPreviewing());
    };
    const auto canRedo = [&workspace] {
        return workspace.document() && workspace.document()->history().canRedo();
    };
    actions.add(menu, {"undo", Tr::tr("&Undo"), "Ctrl+Z", canUndo}, [&] { workspace.undo(); });
    actions.add(menu, {"redo", Tr::tr("&Redo"), "Ctrl+Shift+Z; Ctrl+Y", canRedo},
                [&] { workspace.goTo(workspace.document()->history().index() + 1); });
    actions.add(nullptr, {"escape", {}, "Esc"}, [&] { workspace.escape(); });
}

} // namespace

void addEditMenu(Actions &actions, QMenu *menu) {
    Workspace &workspace = actions.workspace;
    const auto addEdit = [&](const Actions::Spec &spec, const Document::Change &change) {
        actions.add(menu, spec, [&actions, id = spec.id, change] {
            actions.workspace.edit(actions[id]->iconText(), change);
        });
    };
    const auto addTurn = [&](const char *id, const QString &text, const char *keys, Turn turn) {
        actions.add(menu, {id, text, keys, actions.hasMap},
                    [&workspace, turn, text] { turnTiles(workspace, turn, text); });
    };

    addHistoryActions(actions, menu);
    menu->addSeparator();
    actions.add(menu, {"cut", Tr::tr("Cu&t"), "Ctrl+X", actions.hasSelection},
                [&] { copyTiles(workspace, true); });
    actions.add(menu, {"copy", Tr::tr("&Copy"), "Ctrl+C", actions.hasMap},
                [&] { copyTiles(workspace, false); });
    actions.add(menu, {"paste", Tr::tr("&Paste"), "Ctrl+V"},
                [&] { pasteTiles(workspace, actions.canvas.focusTile()); });
    actions.add(menu, {"paste-new", Tr::tr("Paste as New Map"), "Ctrl+Shift+V"},
                [&] { pasteAsNewMap(workspace); });
    addEdit({"delete", Tr::tr("Delete"), "Del; Backspace", actions.hasSelection},
            [](Edit &edit) { edit.map = erased(edit.map, edit.selection); });
    actions.add(menu, {"fill", Tr::tr("Fill Selection"), "Shift+F", actions.hasSelection}, [&] {
        workspace.edit(Tr::tr("Fill Selection"), [settings = workspace.settings()](Edit &edit) {
            edit.map = settings.paintsArt && !settings.tiles.isEmpty()
                           ? withArtPainted(edit.map, settings.layer, edit.selection, settings.tiles,
                                            edit.selection.bounds().topLeft())
                           : painted(edit.map, edit.selection, settings.tile(edit.map.palette));
        });
    });
    menu->addSeparator();
    addEdit({"select-all", Tr::tr("Select &All"), "Ctrl+A", actions.hasMap},
            [](Edit &edit) { edit.selection = Mask(edit.map.size(), true); });
    addEdit({"select-none", Tr::tr("Select &None"), "Ctrl+Shift+A; Ctrl+D", actions.hasSelection},
            [](Edit &edit) { edit.selection = Mask(edit.map.size()); });
    addEdit({"invert", Tr::tr("&Invert Selection"), "Ctrl+I; Ctrl+Shift+I", actions.hasMap},
            [](Edit &edit) { edit.selection = ~edit.selection; });
    addEdit({"grow", Tr::tr("Grow Selection"), "Ctrl+]", actions.hasSelection},
            [](Edit &edit) { edit.selection = grown(edit.selection); });
    addEdit({"shrink", Tr::tr("Shrink Selection"), "Ctrl+[", actions.hasSelection},
            [](Edit &edit) { edit.selection = ~grown(~edit.selection); });
    actions.add(menu, {"select-shape", Tr::tr("Select from a Picture…"), {}, actions.hasMap},
                [&] { askForShape(workspace, &actions.window); });
    menu->addSeparator();
    addEdit({"pin", Tr::tr("Pin"), "P", actions.hasSelection}, [](Edit &edit) {
        edit.map = withPinsOfTheirOwn(edit.map, edit.selection);
        edit.map.pins = edit.map.pins | edit.selection;
    });
    addEdit({"unpin", Tr::tr("Unpin"), "Shift+P", actions.hasSelection}, [](Edit &edit) {
        edit.map.pins = edit.map.pins - edit.selection;
        edit.map.drawn = edit.map.drawn - edit.selection;
    });
    menu->addSeparator();
    addTurn("flip-horizontal", Tr::tr("Flip Horizontally"), "X", Turn::FlipLeftRight);
    addTurn("flip-vertical", Tr::tr("Flip Vertically"), "Y", Turn::FlipTopBottom);
    addTurn("rotate-right", Tr::tr("Rotate Right"), "Z", Turn::Clockwise);
    addTurn("rotate-left", Tr::tr("Rotate Left"), "Shift+Z", Turn::Anticlockwise);
}

} // namespace warren::editor

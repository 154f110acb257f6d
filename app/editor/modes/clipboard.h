#pragma once

#include <QPoint>

namespace warren::editor {

class Workspace;

/// Copies the selection, or the whole map if there is none, in Warren's own form and as plain text.
void copyTiles(Workspace &workspace, bool cut);
/// Makes the clipboard's tiles float around `middle`. Where no map is open, they become one.
void pasteTiles(Workspace &workspace, Point middle);
void pasteAsNewMap(Workspace &workspace);

} // namespace warren::editor

#pragma once

class QMenu;
class QWidget;

namespace warren::editor {

class Workspace;

/// Warren's recipes and the user's own, with the means to save, delete and exchange them.
QMenu *presetMenu(Workspace &workspace, QWidget *parent);

} // namespace warren::editor

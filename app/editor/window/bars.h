#pragma once

class QByteArray;
class QMenu;

// What lies around the map area, one file each.
namespace warren::editor {

class Actions;

/// The tools, the common commands, and the options of the chosen tool.
void addToolBars(Actions &actions);
void addStatusBar(Actions &actions);
/// Lists them in `menu`. `arrangement` is a saved state of the window, or empty.
void addDocks(Actions &actions, QMenu *menu, const QByteArray &arrangement);

} // namespace warren::editor

#pragma once

class QMenu;

// What lies around the map area, one file each.
namespace warren::editor {

class Actions;

/// The tools, the common commands, and the options of the chosen tool.
void addToolBars(Actions &actions);
void addStatusBar(Actions &actions);
/// Lists them in `menu`.
void addDocks(Actions &actions, QMenu *menu);

} // namespace warren::editor

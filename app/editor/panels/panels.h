#pragma once

class QWidget;

// The contents of the docks, one file each. A panel shows the workspace and forwards to it.
namespace warren::editor {

class Canvas;
class ProjectFile;
class Workspace;

QWidget *generatePanel(Workspace &workspace);
QWidget *solvePanel(Workspace &workspace);
QWidget *artPanel(Workspace &workspace, Canvas &canvas);
/// The two parts of that.
QWidget *layersPanel(Workspace &workspace, Canvas &canvas);
QWidget *tilesPanel(Workspace &workspace);
QWidget *palettePanel(Workspace &workspace);
QWidget *stampsPanel(Workspace &workspace);
QWidget *problemsPanel(Workspace &workspace);
QWidget *regionsPanel(Workspace &workspace);
QWidget *roomsPanel(Workspace &workspace);
QWidget *markersPanel(Workspace &workspace);
QWidget *inspectorPanel(Workspace &workspace);
QWidget *levelsPanel(Workspace &workspace, ProjectFile &file);
QWidget *historyPanel(Workspace &workspace);
QWidget *logPanel(Workspace &workspace);

} // namespace warren::editor

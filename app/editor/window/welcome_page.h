#pragma once

class QWidget;

namespace warren::editor {

class Files;
class Workspace;

/// What an empty window shows: ways to begin.
QWidget *welcomePage(Workspace &workspace, Files &files);

/// Opens a map that one of the built-in presets makes, with that recipe ready in the Generate panel.
void openSample(Workspace &workspace, int preset = 0);

} // namespace warren::editor

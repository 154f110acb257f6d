#pragma once

class QWidget;

// The map, or its selection, in black and white, with the answer on a second page.
namespace warren::editor {

class Workspace;

void printWorksheet(Workspace &workspace, QWidget *parent);
void saveWorksheet(Workspace &workspace, QWidget *parent);

} // namespace warren::editor

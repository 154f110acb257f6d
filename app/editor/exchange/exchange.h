#pragma once

#include <QString>

class QWidget;

namespace warren {
struct ReadResult;
}

// The way to and from other programs' files, and users' own art. Each acts on the current document.
namespace warren::editor {

class Document;
class Files;
class Workspace;

void askToExport(Workspace &workspace, QWidget *parent);
/// Writes the exports that the map remembers; with none, it asks for one.
void repeatExports(Workspace &workspace, QWidget *parent);
/// Writes those of a document's exports that go with each save.
void exportOnSave(Workspace &workspace, Document &document, QWidget *parent);

/// Whether Open should ask how to read this file.
bool needsImportDialog(const ReadResult &result);
void askHowToImport(Workspace &workspace, Files &files, const QString &path, QWidget *parent);

/// Selects the shape of a black-and-white picture.
void askForShape(Workspace &workspace, QWidget *parent);
void askForSkin(Workspace &workspace, QWidget *parent);

} // namespace warren::editor

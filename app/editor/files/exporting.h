#pragma once

#include "formats/export_job.h"

class QWidget;

namespace warren::editor {

class Document;
class Workspace;

/// With the Solve panel's solver. `target.path` is absolute.
ExportJob exportJob(const Workspace &workspace, const Document &document, ExportTarget target);

/// In the background. A file that another program has changed is left alone: with a window to ask in the user
/// is asked, and otherwise told. `then` is called if all were written.
void runExports(Workspace &workspace, const QList<ExportJob> &jobs, QWidget *asker,
                const std::function<void()> &then = {});

/// Writes the exports that the current map remembers.
void repeatExports(Workspace &workspace, QWidget *parent);
/// Writes those of a document's exports that go with each save.
void exportOnSave(Workspace &workspace, Document &document, QWidget *parent,
                  const std::function<void()> &then);

} // namespace warren::editor

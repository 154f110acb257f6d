#pragma once

#include "host/solve.h"
#include "model/map.h"

class QWidget;

namespace warren::editor {

class Document;
class Workspace;

/// All that an export needs, so that it can run on another thread and outlive its document.
struct ExportJob {
    /// `target.path` is absolute.
    ExportJob(Workspace &workspace, const Document &document, ExportTarget what);

    /// The part of the map that is exported.
    Map part() const;
    /// In the tiles of part(). Empty unless the options ask for it; a failure to solve is a warning.
    QList<QPoint> solution(const Progress &progress, QStringList &warnings) const;

    ExportTarget target;
    Map map;
    /// In place of the target's rectangle.
    std::optional<Mask> shape;
    Host host;
    SolveOptions solving;
    /// The user has agreed to replace the file, whoever has changed it.
    bool replacesChanges = false;
};

/// In the background. One that fails does not stop the others. A file that another program has changed is
/// left alone: with a window to ask in the user is asked, and otherwise told.
void runExports(Workspace &workspace, const QList<ExportJob> &jobs, QWidget *asker);

} // namespace warren::editor

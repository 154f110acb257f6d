#pragma once

#include "editor/state/task.h"
#include "model/map.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace warren::editor {

class Document;
class Workspace;

/// The link between a document, which owns it, and its .warren file: it saves, and notices others' changes.
class DiskFile : public QObject {
    Q_OBJECT
public:
    DiskFile(Workspace &workspace, Document &document);
    static DiskFile &of(const Document &document);

    /// In the background. After a failure the old file and the document are as they were.
    void save(const QString &path, std::function<void()> then);
    bool isSaving() const { return m_saving.isRunning() || m_isSavedWithOthers; }
    /// While its project writes the file.
    void setSavedWithOthers(bool isSaved) { m_isSavedWithOthers = isSaved; }
    /// Takes the file as it is now for the one that the document knows, and may replace.
    void watch();
    /// Stands for the state of the file that the document knows.
    const QString &stamp() const { return m_known; }
    /// Whether saving would replace what another program has written since.
    bool isChangedElsewhere() const;
    /// Watches, and tells at once if the file is no longer the one that had this stamp.
    void watchSince(const QString &stamp);
    /// The topic of notices about this file.
    QString topic() const;

signals:
    void saveFailed(const QString &message);

private:
    void watchPaths();
    void compare();
    void reload();

    Workspace &m_workspace;
    Document &m_document;
    /// The stamps of the file as the document knows it, and as the user was last told of it.
    QString m_known, m_seen;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
    Task m_saving;
    bool m_isSavedWithOthers = false;
};

/// Exports are remembered relative to the map's folder. Those that were absolute go with the map from now on.
Map withRelativeExports(Map map, const QString &path);

} // namespace warren::editor

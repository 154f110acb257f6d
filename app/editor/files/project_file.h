#pragma once

#include "editor/state/task.h"

#include <QDateTime>
#include <QPointer>
#include <QWidget>

namespace warren {
struct ReadProject;
}

namespace warren::editor {

class Document;
class Workspace;

/// Opening, saving and closing the project, with the questions that go with them. A `then` is called only on
/// success.
class ProjectFile : public QObject {
    Q_OBJECT

public:
    explicit ProjectFile(Workspace &workspace);

    /// The parent of its dialogs.
    void setWindow(QWidget *window) { m_window = window; }

    /// A Warren project. For a Tiled world or an LDtk project, it asks where to save the project that they
    /// become.
    void open(const QString &path);
    void askToImport();
    /// With the current map as its first level.
    void askToCreate();
    /// Asks how many floors the draft is to make, and where to save them as a project.
    void askToGenerate();
    /// A new level, in the size and the art of the current one.
    void addLevel();
    void rename(int level, const QString &name);

    /// The project and all its levels that have changed, together.
    void save(const std::function<void()> &then = {});
    /// Asks whether to save, where work would be lost.
    void settle(const std::function<void()> &then);
    /// Asks first, and closes the levels too.
    void close(const std::function<void()> &then = {});

signals:
    /// It has been opened or saved.
    void used(const QString &path);

private:
    void adopt(const QString &path, const ReadProject &read);
    void askWhereToSave(const QString &source, const ReadProject &read);
    void write(const std::function<void()> &then);

    Workspace &m_workspace;
    QPointer<QWidget> m_window;
    /// Of the project's own file, as it was read or written.
    QDateTime m_written;
    Task m_task;
};

} // namespace warren::editor

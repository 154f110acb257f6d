#pragma once

#include "editor/files/project_file.h"

#include <QPointer>
#include <QWidget>

namespace warren {
struct ReadResult;
}

namespace warren::editor {

class Document;
class Workspace;

/// Opening, saving and closing, with the questions that go with them. A `then` is called only on success.
class Files : public QObject {
    Q_OBJECT
public:
    explicit Files(Workspace &workspace);

    /// The parent of its dialogs.
    void setWindow(QWidget *window) {
        m_window = window;
        m_project.setWindow(window);
    }
    ProjectFile &project() { return m_project; }

    /// Any format that can be read. Files open one after another, so those that need no import dialog keep
    /// their order.
    void open(const QString &path);
    void askToOpen();
    /// Shows a map that was read from `path`.
    void adopt(const QString &path, const ReadResult &result);

    void save(Document &document, const std::function<void()> &then = {});
    void saveAs(Document &document, const std::function<void()> &then = {});

    /// A preview is on the canvas but not in the map, so before the map is written the user says which
    /// counts.
    void settlePreview(const std::function<void()> &then);

    /// Asks first where work would be lost. A level of the project only loses its tab, unless that is the
    /// last.
    void close(Document &document);
    /// Asks about each unsaved map. None is closed.
    void settleAll(const std::function<void()> &then);

    /// The latest first.
    QStringList recent() const;
    void clearRecent();

signals:
    void recentChanged();
    /// The file was not opened. Once the user has said how to read it, call adopt.
    void importNeedsChoices(const QString &path);

private:
    void follow(Document *document);
    /// `then` waits for the exports that go with a save, so that closing does not hide one that was skipped.
    void write(Document &document, const QString &path, const std::function<void()> &then);
    void openNext();
    void reportOpening();
    void settle(Document &document, const std::function<void()> &then);
    void settleFrom(qsizetype index, const std::function<void()> &then);
    void setRecent(const QString &path, bool present);

    Workspace &m_workspace;
    QPointer<QWidget> m_window;
    /// The files yet to open, and what there is to say of those before them.
    QStringList m_waiting, m_warnings, m_failures;
    Task m_opening;
    ProjectFile m_project;
};

/// Where the document's files would go, with this extension.
QString suggestedPath(const Document &document, const QString &extension);

} // namespace warren::editor

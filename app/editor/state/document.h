#pragma once

#include "editing/history.h"
#include "editor/scene/view.h"
#include "editor/state/task.h"
#include "platform/qt.h"

namespace warren::editor {

/// What an edit works on, off the UI thread. A changed map becomes one undo step.
struct Edit {
    Map map;
    Mask selection;
    Progress progress;
    /// Called on the UI thread once the edit is in the document.
    std::function<void()> then = {};
    /// The same, just before that.
    std::function<void()> before = {};
};

/// An open map: its history, its selection and its file.
class Document : public QObject {
    Q_OBJECT
public:
    using Change = std::function<void(Edit &)>;

    Document(Tasks &tasks, Map map, QString title);

    const Map &map() const { return m_history.map(); }
    const History &history() const { return m_history; }
    const Mask &selection() const { return m_selection; }
    bool hasSelection() const { return !m_selectionBounds.isEmpty(); }
    Rect selectionBounds() const { return m_selectionBounds; }
    /// The selection, or the whole map if there is none.
    Mask area() const { return hasSelection() ? m_selection : Mask(map().size(), true); }

    /// Edits run in the order of their asking, each on the result of the one before.
    void edit(const QString &name, Change change, Task::Failure failure = {});
    bool isBusy() const { return m_task.isRunning(); }
    /// Cancels the edit that is running. Those that wait still run.
    void cancelEdit() { m_task.cancel(); }
    /// Drops all edits that are not yet in the history.
    void goTo(int historyIndex);
    /// At once, and as no step of its own: see History::amend.
    int amend(const History::Change &change, std::optional<int> reverses = {});

    /// The .warren file; empty until there is one.
    const QString &path() const { return m_path; }
    const QString &title() const { return m_title; }
    /// Its .warren file, or else the file that it was imported from. Empty if neither.
    const QString &source() const { return m_path.isEmpty() ? importedFrom : m_path; }
    bool isModified() const { return m_savedSerial != m_history.serial(); }
    /// The file at `path` holds the state of this serial; with none, no state of the history.
    void setFile(const QString &path, std::optional<quint64> serial);

    /// Whether it has a tab. A level of the project stays open without one.
    bool isListed() const { return m_isListed; }
    void setListed(bool isListed);

    /// Where the user last looked. Empty: fitted to the window.
    std::optional<View> view;
    /// The file that an imported map came from.
    QString importedFrom;

signals:
    void mapChanged();
    /// Before that, for each step of the history that is made, undone or redone.
    void stepped(const Map &from, const Map &to, quint64 step);
    void selectionChanged();
    /// Its title, its path, or whether it is modified or listed.
    void fileChanged();

private:
    struct Waiting {
        QString name;
        Change change;
        Task::Failure failure;
    };

    void startNext();
    void take(const QString &name, Edit edit, Rect selectionBounds);

    Tasks &m_tasks;
    History m_history;
    Mask m_selection;
    Rect m_selectionBounds;
    QString m_path;
    QString m_title;
    std::optional<quint64> m_savedSerial = 0;
    bool m_isListed = true;
    QList<Waiting> m_waiting;
    Task m_task;
};

} // namespace warren::editor

#pragma once

#include <QAction>

class QMainWindow;
class QMenu;

namespace warren::editor {

class Canvas;
class Files;
class Workspace;

/// The commands of one window, and the parts that they act on. An id is the action's object name, and the
/// name of its icon if it has one.
class Actions : public QObject {
public:
    using Condition = std::function<bool()>;
    struct Spec {
        QString id;
        QString text;
        /// Portable key sequences, with "; " between them.
        QString keys = {};
        /// When it is enabled; by default always.
        Condition enabled = {};
    };

    Actions(QMainWindow &mainWindow, Workspace &state, Files &disk, Canvas &view);

    QAction *operator[](const QString &id) const { return findChild<QAction *>(id); }
    /// Without a menu it is a shortcut alone.
    QAction *add(QMenu *menu, const Spec &spec, const std::function<void()> &act);
    /// One that is checked whenever `isOn` says so.
    QAction *addState(QMenu *menu, const Spec &spec, const Condition &isOn, const std::function<void()> &act);
    /// Brings all up to date with their conditions.
    void refresh();

    QMainWindow &window;
    Workspace &workspace;
    Files &files;
    Canvas &canvas;
    const Condition hasMap, hasSelection;

private:
    QList<std::function<void()>> m_updates;
};

void addFileMenu(Actions &actions, QMenu *menu);
void addEditMenu(Actions &actions, QMenu *menu);
void addToolsMenu(Actions &actions, QMenu *menu);
void addLevelMenu(Actions &actions, QMenu *menu);
void addRoomsMenu(Actions &actions, QMenu *menu);
void addViewMenu(Actions &actions, QMenu *menu, const std::function<void()> &languageChanged);
void addHelpMenu(Actions &actions, QMenu *menu);

} // namespace warren::editor

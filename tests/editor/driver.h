#pragma once

#include "editor/editor.h"
#include "host/worker/run_limits.h"

#include <QMainWindow>
#include <QTemporaryDir>

class QAbstractItemView;

namespace warren::editor {
class Canvas;
}

namespace warren::test {

/// A running editor with fresh settings, and a user's hands. Input goes to the window, as the system's would.
/// After each act it waits until the editor is idle. What it cannot find, it throws as an Error.
class Driver {
public:
    struct Options {
        QStringList pluginFolders = {};
        /// Keeps the settings and the user's files of the driver before.
        bool resumes = false;
        RunLimits limits = {};
        /// The first value of `waits`.
        bool waits = true;
    };
    Driver() : Driver(Options()) {}
    explicit Driver(const Options &options);
    /// With a map open: see mapOf.
    explicit Driver(const Map &map, const Options &options);
    explicit Driver(const Map &map) : Driver(map, Options()) {}
    ~Driver();

    editor::Workspace &workspace() { return m_editor->workspace(); }
    editor::Files &files() { return m_editor->files(); }
    QMainWindow &window() const { return m_editor->window(); }
    editor::Canvas &canvas() const;
    editor::Document &document();
    const Map &map() { return document().map(); }
    QStringList rows();
    /// As maskOf takes them.
    QStringList selectionRows();
    /// In a folder that goes with the driver.
    QString path(const QString &name) const { return m_folder.filePath(name); }

    /// The topmost dialog, or else the window.
    QWidget *front() const;
    /// A visible widget of the front, by its object name, or as "ancestor/name".
    QWidget *widget(const QString &name) const;
    template <typename Widget>
    Widget *find(const QString &name) const {
        return dynamic_cast<Widget *>(widget(name));
    }
    /// Of a label, a button or a field.
    QString text(const QString &name) const;
    /// The cells of each row, with " | " between them.
    QStringList items(const QString &list) const;
    /// All that are showing, a line each.
    QString notices() const;

    /// Such as "Ctrl+Z", or several with ", " between them.
    void keys(const QString &sequence);
    void click(QPoint tile, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void doubleClick(QPoint tile);
    void drag(const List<Point> &tiles, Qt::KeyboardModifiers modifiers = {},
              Qt::MouseButton button = Qt::LeftButton);
    void hover(QPoint tile);
    void press(const QString &button);
    void press(QWidget *button);
    /// In place of what the field holds.
    void type(const QString &field, const QString &text);
    /// The item of a combo box that has this text or data.
    void choose(const QString &box, const QString &item);
    void clickItem(const QString &list, int row);
    void toggleItem(const QString &list, int row);
    /// From a button's menu.
    void pick(const QString &button, const QString &text);
    /// A menu's command, by its id.
    void command(const QString &id);
    /// Answers a file dialog.
    void chooseFile(const QString &file);

    /// Answers a dialog that asks for a name.
    void enterName(const QString &name);
    /// Presses a QMessageBox::StandardButton.
    void answer(int button);

    void settle();
    /// Off, acts return at once, so that a test can look at work that is under way.
    bool waits;

private:
    QPoint windowPoint(QPoint tile) const;
    void clickAt(QWidget *widget, QPoint point);

    QTemporaryDir m_folder;
    std::unique_ptr<editor::Editor> m_editor;
};

} // namespace warren::test

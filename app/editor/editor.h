#pragma once

#include "editor/files/files.h"
#include "editor/files/recovery.h"
#include "editor/state/workspace.h"

class QMainWindow;

namespace warren::editor {

class MainWindow;

/// Gives the application its name and the user's language. It needs no display.
void nameApplication();
/// The same, and its style and the user's theme. Call it before making an Editor.
void prepareApplication();

/// The whole editor: the state, and a window that shows it.
class Editor {
public:
    explicit Editor(const ScanOptions &scan);
    ~Editor();

    Workspace &workspace() { return m_workspace; }
    Files &files() { return m_files; }
    QMainWindow &window() const;
    /// For a program that is about to be ended.
    void keepUnsavedWork();

private:
    void reportPlugins();
    void buildWindow();

    Workspace m_workspace;
    Files m_files;
    Recovery m_recovery;
    QStringList m_pluginNotices;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace warren::editor

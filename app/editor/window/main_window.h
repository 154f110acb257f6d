#pragma once

#include <QMainWindow>

namespace warren::editor {

class Files;
class Workspace;

/// Puts the parts together, and remembers where they were.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    MainWindow(Workspace &workspace, Files &files);

    void rememberLayout() const;

signals:
    void languageChosen();

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    Files &m_files;
    bool m_mayClose = false;
};

} // namespace warren::editor

#pragma once

#include "editor/state/task.h"

#include <map>

namespace warren::editor {

class Document;
class Workspace;

/// Keeps a copy of each map with unsaved work, and offers the copies of an editor that did not end well.
class Recovery : public QObject {
public:
    explicit Recovery(Workspace &workspace);
    ~Recovery() override;

    void offer();
    /// Brings every copy up to date before it returns.
    void keepAllNow();

private:
    class Copy;
    struct Autosave;

    void follow(Document *document);
    void write(Document &document, Autosave &autosave);
    /// Work that brings the copy of a document up to date.
    static Task::Work writing(const Document &document, Autosave &autosave);
    void recover(const std::shared_ptr<Copy> &copy);

    Workspace &m_workspace;
    std::map<Document *, std::unique_ptr<Autosave>> m_autosaves;
    std::map<QString, Task> m_reading;
};

} // namespace warren::editor

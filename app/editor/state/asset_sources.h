#pragma once

#include "editor/state/task.h"
#include "model/recipe.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace warren::editor {

class Workspace;

/// The files that parameters name. A recipe holds a file's name and content. This reads it, and offers to
/// read it again when it has changed. Where a file lies is known only from this user's own choices, so a map
/// shows nobody's folders, and a stranger's map leads to no file.
class AssetSources : public QObject {
public:
    explicit AssetSources(Workspace &workspace);

    /// Reads a file that the user has just chosen, and calls `then` with the step that holds it.
    void choose(const Step &step, const Text &key, const QString &path,
                const std::function<void(const Step &)> &then);
    /// Where the file of this name lies that the user has chosen. Empty if there is none.
    static QString pathOf(const QString &name);

private:
    /// By a file's name.
    using Contents = Dictionary<Bytes>;

    /// Those of the draft and of the current map's regions.
    List<Step> stepsInUse() const;
    /// Of the first parameter in use that names this file.
    Parameter::Content contentOf(const Text &name) const;
    void compare();
    void offer(const Contents &contents);
    void refresh(const Contents &contents, bool updatesCopies);

    Workspace &m_workspace;
    Task m_reading;
    QFileSystemWatcher m_watcher;
    /// An editor saves a file in several steps.
    QTimer m_settling;
    /// As they were last compared.
    List<Step> m_steps;
};

} // namespace warren::editor

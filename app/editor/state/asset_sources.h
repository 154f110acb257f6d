#pragma once

#include "editor/state/task.h"
#include "model/recipe.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace warren::editor {

class Workspace;

/// The files that parameters name. A recipe holds their content; this reads it, and offers to read it again
/// when a file of the draft has changed. It looks only at files that this user has chosen at some time, since
/// any other path may be a stranger's.
class AssetSources : public QObject {
public:
    explicit AssetSources(Workspace &workspace);

    /// Reads a file that the user has just chosen, and calls `then` with the step that holds it.
    void choose(const Step &step, const Text &key, const QString &path,
                const std::function<void(const Step &)> &then);

private:
    void compare();
    void offer(const Recipe &compared, const Recipe &fresh, const QStringList &changedNames);

    Workspace &m_workspace;
    Task m_comparing;
    QFileSystemWatcher m_watcher;
    /// An editor saves a file in several steps.
    QTimer m_settling;
    /// Of the draft, as they were last compared.
    List<Step> m_steps;
};

} // namespace warren::editor

#pragma once

#include "editor/scene/scene.h"
#include "editor/state/task.h"
#include "platform/qt.h"
#include "running/solve.h"

namespace warren::editor {

class Workspace;

/// The path on the canvas. While it is on, it follows each change of the shown map.
class Solving : public QObject {
    Q_OBJECT
public:
    explicit Solving(Workspace &workspace);

    const SolveOptions &options() const { return m_options; }
    void setSolver(const Step &solver);
    void setMoves(int moves);

    bool isOn() const { return m_on; }
    void setOn(bool on);
    const std::optional<Solution> &solution() const { return m_solution; }
    /// Why there is no solution to show, not even a failed one.
    const QString &error() const { return m_error; }

    /// Replays the solver's work on the canvas.
    void watch();
    void decorate(Scene &scene) const;

signals:
    void changed();

private:
    void refresh();
    void take(std::optional<Solution> solution, QList<InkGrid> inkGrids, const QString &error);

    Workspace &m_workspace;
    SolveOptions m_options;
    bool m_on = false;
    std::optional<Solution> m_solution;
    QList<InkGrid> m_inkGrids;
    QString m_error;
    Task m_task, m_tracing;
};

} // namespace warren::editor

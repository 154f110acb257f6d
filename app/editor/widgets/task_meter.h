#pragma once

#include "editor/state/task.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;

namespace warren::editor {

/// The progress of background work, with a button that cancels it. It appears once the work has taken long
/// enough to notice.
class TaskMeter : public QWidget {
public:
    /// It follows the oldest task that passes.
    TaskMeter(Tasks &tasks, std::function<bool(const Task &)> passes);

private:
    Task *followed() const;
    void poll();

    Tasks &m_tasks;
    std::function<bool(const Task &)> m_passes;
    QLabel *m_label;
    QProgressBar *m_bar;
    QTimer m_timer;
};

} // namespace warren::editor

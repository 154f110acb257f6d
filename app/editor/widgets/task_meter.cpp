#include "editor/widgets/task_meter.h"

#include "editor/widgets/controls.h"

#include <QProgressBar>
#include <QToolButton>

namespace warren::editor {

TaskMeter::TaskMeter(Tasks &tasks, std::function<bool(const Task &)> passes)
    : m_tasks(tasks), m_passes(std::move(passes)), m_label(plainLabel()), m_bar(new QProgressBar) {
    setObjectName("meter");
    m_bar->setTextVisible(false);
    m_bar->setFixedSize(110, 10);
    QToolButton *cancel = toolButton("close", Tr::tr("Cancel"), this, [this] {
        if (Task *task = followed())
            task->cancel();
    });
    cancel->setObjectName("cancel");
    cancel->setIconSize({12, 12});
    cancel->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setLayout(row({m_label, m_bar, cancel}));
    layout()->setContentsMargins({});
    hide();

    m_timer.callOnTimeout(this, &TaskMeter::poll);
    m_timer.start(60);
    connect(&tasks, &Tasks::started, this, [this] {
        if (!m_timer.isActive())
            m_timer.start();
    });
}

Task *TaskMeter::followed() const {
    for (Task *task : m_tasks.running())
        if (m_passes(*task) && task->elapsedMilliseconds() > 200)
            return task;
    return nullptr;
}

void TaskMeter::poll() {
    const Task *task = followed();
    setVisible(task);
    if (task) {
        m_label->setText(task->label());
        m_bar->setMaximum(task->done() > 0 ? 100 : 0);
        m_bar->setValue(int(task->done() * 100));
    } else if (m_tasks.running().isEmpty()) {
        m_timer.stop();
    }
}

} // namespace warren::editor

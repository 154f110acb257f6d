#include "editor/modes/watch_mode.h"

#include "editor/state/workspace.h"
#include "editor/widgets/bar.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/trace_legend.h"
#include "editor/widgets/transport.h"

#include <QKeyEvent>

namespace warren::editor {

void WatchMode::fill(Bar &bar) {
    m_transport = new Transport;
    bar.addWidget(m_transport, 1);
    bar.addButton("leave", Tr::tr("Close") + " (Esc)", this, [this] { m_workspace.leaveMode(); });
    bar.beginRow();
    QLabel *caption = plainLabel();
    caption->setObjectName("caption");
    caption->setWordWrap(true);
    bar.addWidget(caption, 1);
    bar.addWidget(traceLegend());

    connect(m_transport, &Transport::moved, this, [this, caption](int position) {
        m_recording.replay.seek(position);
        QString text = m_recording.replay.frame().label;
        if (m_recording.hasEnded() && !m_recording.failure.isEmpty())
            text += ": " + m_recording.failure;
        else if (m_recording.replay.truncated())
            text +=
                ": " + Tr::tr("The run was too long to record in full, so the last step jumps to its end.");
        caption->setText(text);
        emit m_workspace.sceneChanged();
    });
    m_transport->start(m_recording.replay.length());
}

bool WatchMode::takes(const QKeyEvent &event) const {
    return Transport::takes(event);
}

void WatchMode::key(const QKeyEvent &event) {
    if (m_transport)
        m_transport->key(event);
}

} // namespace warren::editor

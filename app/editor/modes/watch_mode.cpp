#include "editor/modes/watch_mode.h"

#include "editor/widgets/bar.h"
#include "editor/widgets/trace_legend.h"

namespace warren::editor {

void WatchMode::fill(Bar &bar) {
    ReplayMode::fill(bar);
    bar.addWidget(traceLegend());
}

QString WatchMode::seek(int position) {
    m_recording.replay.seek(position);
    QString text = m_recording.replay.frame().label;
    if (m_recording.hasEnded() && !m_recording.failure.isEmpty())
        text += ": " + m_recording.failure;
    else if (m_recording.replay.truncated())
        text += ": " + Tr::tr("The run was too long to record in full, so the last step jumps to its end.");
    return text;
}

} // namespace warren::editor

#pragma once

#include "editor/modes/replay_mode.h"
#include "editor/scene/recording.h"

namespace warren::editor {

/// Replays the work of a generator, a filter or a solver on the canvas.
class WatchMode : public ReplayMode {
public:
    WatchMode(Workspace &workspace, Recording recording)
        : ReplayMode(workspace), m_recording(std::move(recording)) {}

    void fill(Bar &bar) override;
    void decorate(Scene &scene, std::optional<Point>) const override { m_recording.decorate(scene); }

private:
    int length() const override { return m_recording.replay.length(); }
    QString seek(int position) override;

    Recording m_recording;
};

} // namespace warren::editor

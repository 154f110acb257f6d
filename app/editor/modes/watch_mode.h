#pragma once

#include "editor/scene/recording.h"
#include "editor/state/mode.h"

#include <QPointer>

namespace warren::editor {

class Transport;

/// Replays the work of a generator, a filter or a solver on the canvas.
class WatchMode : public Mode {
public:
    WatchMode(Workspace &workspace, Recording recording)
        : Mode(workspace), m_recording(std::move(recording)) {}

    void fill(Bar &bar) override;
    bool hidesAids() const override { return true; }
    bool takes(const QKeyEvent &event) const override;
    void key(const QKeyEvent &event) override;
    void decorate(Scene &scene, std::optional<Point>) const override { m_recording.decorate(scene); }

private:
    Recording m_recording;
    QPointer<Transport> m_transport;
};

} // namespace warren::editor

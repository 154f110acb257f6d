#pragma once

#include "editor/modes/mode.h"
#include "editor/modes/show.h"

#include <QPointer>

namespace warren::editor {

class Transport;

/// Replays the work of a generator, a filter or a solver on the canvas.
class WatchMode : public Mode {
public:
    WatchMode(Workspace &workspace, Show show) : Mode(workspace), m_show(std::move(show)) {}

    void fill(Bar &bar) override;
    bool hidesAids() const override { return true; }
    bool takes(const QKeyEvent &event) const override;
    void key(const QKeyEvent &event) override;
    void decorate(Scene &scene, std::optional<QPoint>) const override { m_show.decorate(scene); }

private:
    Show m_show;
    QPointer<Transport> m_transport;
};

} // namespace warren::editor

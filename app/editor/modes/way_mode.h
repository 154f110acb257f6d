#pragma once

#include "analysis/play/game.h"
#include "editor/state/mode.h"

#include <QPointer>

namespace warren::editor {

class Transport;

/// Replays one way of playing the shown world, from level to level.
class WayMode : public Mode {
public:
    /// `outcome` is told at the end.
    WayMode(Workspace &workspace, List<Place> way, QString outcome);

    void fill(Bar &bar) override;
    bool hidesAids() const override { return true; }
    bool takes(const QKeyEvent &event) const override;
    void key(const QKeyEvent &event) override;
    void decorate(Scene &scene, std::optional<Point> pointer) const override;

private:
    void seek(int steps);

    const Game m_first;
    Game m_game;
    const List<Place> m_way;
    const QString m_outcome;
    QPointer<Transport> m_transport;
};

} // namespace warren::editor

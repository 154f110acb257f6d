#pragma once

#include "analysis/play/game.h"
#include "editor/modes/replay_mode.h"

namespace warren::editor {

/// Replays one way of playing the shown world, from level to level.
class WayMode : public ReplayMode {
public:
    /// `outcome` is told at the end.
    WayMode(Workspace &workspace, List<Place> way, QString outcome);

    void decorate(Scene &scene, std::optional<Point> pointer) const override;

private:
    int length() const override { return int(m_way.size()) - 1; }
    QString seek(int steps) override;

    const Game m_first;
    Game m_game;
    const List<Place> m_way;
    const QString m_outcome;
};

} // namespace warren::editor

#pragma once

#include "analysis/game.h"
#include "editor/state/mode.h"
#include "editor/state/task.h"
#include "platform/qt.h"

#include <QLabel>
#include <QPointer>

namespace warren::editor {

/// A walk through the shown map, which it leaves untouched.
class PlayMode : public Mode {
public:
    /// Throws if the map has no start that can be stood on.
    PlayMode(Workspace &workspace, Map level);

    const Game &game() const { return m_game; }

    void fill(Bar &bar) override;
    bool hidesAids() const override { return true; }
    bool takes(const QKeyEvent &event) const override;
    void key(const QKeyEvent &event) override;
    void decorate(Scene &scene, std::optional<Point> pointer) const override;

private:
    void restart();
    void look();
    QString status() const;

    Map m_level;
    Game m_game;
    /// The steps of the shortest route: unknown at first, then a number or none.
    std::optional<std::optional<qint64>> m_shortest;
    std::optional<qint64> m_stepsToGoal;
    QString m_obstacle;
    bool m_lineOfSight;
    TileGrid m_fog;
    List<Point> m_visible;
    QPointer<QLabel> m_status;
    Task m_measuring;
};

/// Plays the map that is shown: from its start, or else through the two gaps in its border.
void startPlaying(Workspace &workspace);

} // namespace warren::editor

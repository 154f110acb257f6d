#pragma once

#include "analysis/play/game.h"
#include "editor/state/mode.h"
#include "editor/state/task.h"
#include "platform/qt.h"

#include <QLabel>
#include <QPointer>

namespace warren::editor {

/// A walk through the shown world, which it leaves untouched.
class PlayMode : public Mode {
public:
    /// Throws if the map has no start that can be stood on.
    PlayMode(Workspace &workspace, World world);

    const Game &game() const { return m_game; }

    void fill(Bar &bar) override;
    bool hidesAids() const override { return true; }
    bool takes(const QKeyEvent &event) const override;
    void key(const QKeyEvent &event) override;
    void decorate(Scene &scene, std::optional<Point> pointer) const override;

private:
    void restart();
    void take(Game::Outcome outcome, Point step);
    /// Finds out in the background whether the player has got stuck.
    void judge();
    void look();
    QString status() const;

    /// As it begins.
    const Game m_first;
    Game m_game;
    /// The steps of the shortest route: unknown at first, then a number or none.
    std::optional<std::optional<qint64>> m_shortest;
    std::optional<qint64> m_stepsToGoal;
    qint64 m_judgedRisks = 0;
    bool m_isStuck = false;
    QString m_obstacle;
    bool m_lineOfSight;
    /// By level.
    QList<TileGrid> m_fogs;
    List<Place> m_visible;
    QPointer<QLabel> m_status;
    Task m_measuring, m_judging;
};

/// Shows a game in a scene, with the player as the start marker.
void showGame(Scene &scene, const Game &game);
/// Such as "Keys: Red door, Small-key door ×2". Empty without any.
QString heldKeysText(const Game &game);

/// Plays the world that is shown: from the start of the current level or of the first, or else through the
/// two gaps in a lone map's border.
void startPlaying(Workspace &workspace);

} // namespace warren::editor

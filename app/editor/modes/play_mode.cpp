#include "editor/modes/play_mode.h"

#include "analysis/border_gaps.h"
#include "editor/state/workspace.h"
#include "editor/widgets/bar.h"

#include <QCheckBox>
#include <QKeyEvent>
#include <QSettings>

namespace warren::editor {
namespace {

enum Fog : Tile { Unseen, Remembered, InSight };

constexpr int sightRadius = 9;
constexpr auto sightKey = "play/lineOfSight";

Point walkingStep(const QKeyEvent &event) {
    const int key = event.key();
    if (event.modifiers() & (Qt::ControlModifier | Qt::AltModifier))
        return {};
    return arrowStep(key) +
           Point((key == Qt::Key_D) - (key == Qt::Key_A), (key == Qt::Key_S) - (key == Qt::Key_W));
}

} // namespace

void startPlaying(Workspace &workspace) {
    const Map &shown = *workspace.shownMap();
    if (shown.start())
        return workspace.enterMode(new PlayMode(workspace, shown));
    workspace.run(Tr::tr("Finding the way in"), [&workspace, shown](const Progress &) -> Task::Finish {
        const std::optional<BorderGaps> gaps = borderGaps(shown);
        Map level = shown;
        if (gaps) {
            level.tiles = blend(level.tiles, TileGrid(level.size(), tile::Nothing), gaps->outside);
            level.markers << Marker{Marker::startType, gaps->start} << Marker{Marker::goalType, gaps->goal};
        }
        return [&workspace, shown, level, gaps] {
            if (!workspace.shownMap() || !workspace.shownMap()->tiles.isSharedWith(shown.tiles))
                return;
            workspace.attempt([&] { workspace.enterMode(new PlayMode(workspace, level)); });
            if (gaps)
                workspace.notify({Notice::Level::Information, gaps->message()});
        };
    });
}

PlayMode::PlayMode(Workspace &workspace, Map level)
    : Mode(workspace), m_level(std::move(level)), m_game(m_level),
      m_lineOfSight(QSettings().value(sightKey).toBool()), m_measuring(workspace.tasks()) {
    m_measuring.start({}, [this, level = m_level](const Progress &progress) -> Task::Finish {
        std::optional<qint64> steps;
        if (const auto legs = level.goals().isEmpty() ? std::nullopt : shortestLegs(level, progress))
            for (const Leg &leg : *legs)
                steps = steps.value_or(0) + qint64(leg.cost);
        return [this, steps] {
            m_shortest = steps;
            look();
        };
    });
    restart();
}

void PlayMode::restart() {
    m_game = Game(m_level);
    m_fog = TileGrid(m_level.size(), Unseen);
    m_visible.clear();
    m_stepsToGoal.reset();
    m_obstacle.clear();
    emit m_workspace.revealed({m_game.position(), m_game.position()});
    look();
}

void PlayMode::fill(Bar &bar) {
    m_status = bar.addText(status());
    m_status->setObjectName("caption");
    auto *sight = new QCheckBox(Tr::tr("Line of sight"));
    sight->setObjectName("sight");
    sight->setChecked(m_lineOfSight);
    sight->setFocusPolicy(Qt::TabFocus);
    connect(sight, &QCheckBox::toggled, this, [this](bool on) {
        QSettings().setValue(sightKey, m_lineOfSight = on);
        look();
    });
    bar.addWidget(sight);
    bar.addButton("restart", Tr::tr("Restart"), this, [this] { restart(); });
    bar.addButton("leave", Tr::tr("Stop") + " (Esc)", this, [this] { m_workspace.leaveMode(); });
}

QString PlayMode::status() const {
    QStringList parts{m_stepsToGoal    ? Tr::tr("Goal reached! Steps: %1").arg(*m_stepsToGoal)
                      : m_game.steps() ? Tr::tr("Steps: %1").arg(m_game.steps())
                                       : Tr::tr("Walk with WASD or the arrow keys")};
    if (m_shortest)
        parts << (*m_shortest ? Tr::tr("Shortest route: %1").arg(**m_shortest)
                              : Tr::tr("No route to a goal"));
    QStringList keys;
    for (const Tile kind : m_game.keys())
        keys << m_level.palette.displayName(kind);
    if (!keys.isEmpty())
        parts << Tr::tr("Keys: %1").arg(keys.join(", "));
    if (!m_obstacle.isEmpty())
        parts << m_obstacle;
    return parts.join("  ·  ");
}

void PlayMode::look() {
    for (const Point tile : std::exchange(m_visible, m_game.visibleTiles(sightRadius)))
        m_fog.set(tile, Remembered);
    for (const Point tile : std::as_const(m_visible))
        m_fog.set(tile, InSight);
    if (m_status)
        m_status->setText(status());
    emit m_workspace.sceneChanged();
}

bool PlayMode::takes(const QKeyEvent &event) const {
    // Other letters too: a slip from W to E or Q must not pick a tool and end the game.
    return walkingStep(event) != Point() ||
           (event.modifiers() == Qt::NoModifier && event.key() >= Qt::Key_A && event.key() <= Qt::Key_Z);
}

void PlayMode::key(const QKeyEvent &event) {
    const Point step = walkingStep(event);
    if (step == Point())
        return;
    const Game::Outcome outcome = m_game.move(step);
    const Point at = m_game.position();
    m_obstacle.clear();
    if (outcome == Game::Outcome::Locked)
        m_obstacle =
            Tr::tr("%1: you need its key").arg(m_level.palette.displayName(m_level.tiles.at(at + step)));
    if (outcome == Game::Outcome::Won)
        m_stepsToGoal = m_game.steps();
    emit m_workspace.revealed(Rect(at, at).adjusted(-3, -3, 3, 3) & m_level.rect());
    look();
}

void PlayMode::decorate(Scene &scene, std::optional<Point>) const {
    scene.map = m_game.map();
    scene.grid = false;
    scene.map.markers.removeIf([this](const Marker &marker) {
        return marker.isStart() || (m_lineOfSight && m_fog.at(marker.position) == Unseen);
    });
    scene.map.markers << Marker{Marker::startType, m_game.position()};
    if (m_lineOfSight)
        scene.inkGrids << InkGrid{m_fog, {Ink{0xff0b0b12}, Ink{0xa00b0b12}}};
    else if (m_game.steps() == 0)
        scene.rings << m_game.position();
}

} // namespace warren::editor

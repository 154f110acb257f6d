#include "editor/modes/way_mode.h"

#include "editor/modes/play_mode.h"
#include "editor/scene/decorations.h"
#include "editor/state/workspace.h"
#include "editor/widgets/bar.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/transport.h"

#include <QLabel>

namespace warren::editor {

WayMode::WayMode(Workspace &workspace, List<Place> way, QString outcome)
    : Mode(workspace), m_first(workspace.shownWorld()), m_game(m_first), m_way(std::move(way)),
      m_outcome(std::move(outcome)) {}

void WayMode::fill(Bar &bar) {
    m_transport = new Transport;
    bar.addWidget(m_transport, 1);
    bar.addButton("leave", Tr::tr("Close") + " (Esc)", this, [this] { m_workspace.leaveMode(); });
    bar.beginRow();
    QLabel *caption = plainLabel();
    caption->setObjectName("caption");
    caption->setWordWrap(true);
    bar.addWidget(caption, 1);
    connect(m_transport, &Transport::moved, this, [this, caption](int position) {
        if (m_workspace.mode() != this)
            return;
        seek(position);
        const QString keys = heldKeysText(m_game);
        caption->setText(position == m_way.size() - 1 ? m_outcome
                         : keys.isEmpty()             ? Tr::tr("No keys")
                                                      : keys);
    });
    m_transport->start(int(m_way.size()) - 1);
}

void WayMode::seek(int steps) {
    if (steps < m_game.steps())
        m_game = m_first;
    for (auto next = m_game.steps() + 1; next <= steps; ++next)
        m_game.moveTo(m_way[next]);
    m_workspace.showLevel(m_game.world().levels[m_game.level()].name);
    emit m_workspace.revealed(Rect(m_game.position(), Size(1, 1)).adjusted(-3, -3, 3, 3) &
                              m_game.map().rect());
    emit m_workspace.sceneChanged();
}

bool WayMode::takes(const QKeyEvent &event) const {
    return Transport::takes(event);
}

void WayMode::key(const QKeyEvent &event) {
    if (m_transport)
        m_transport->key(event);
}

void WayMode::decorate(Scene &scene, std::optional<Point>) const {
    showGame(scene, m_game);
    List<Point> walked;
    for (qint64 step = 0; step <= m_game.steps(); ++step)
        if (m_way[step].level == m_game.level())
            walked << m_way[step].tile;
    scene.inkGrids << wayInks(scene.map, walked);
    scene.rings << m_game.position();
}

} // namespace warren::editor

#include "editor/state/checking.h"

#include "editing/repair.h"
#include "editor/scene/decorations.h"
#include "editor/state/generating.h"
#include "editor/state/workspace.h"

namespace warren::editor {

QStringList overlayNames() {
    return {Tr::tr("No overlay"), Tr::tr("Connected areas"), Tr::tr("Distance from start"),
            Tr::tr("Dead ends"), Tr::tr("Chokepoints")};
}

Checking::Checking(Workspace &workspace)
    : m_workspace(workspace), m_check(workspace.tasks()), m_overlaying(workspace.tasks()),
      m_showing(workspace.tasks()) {
    connect(&workspace, &Workspace::currentChanged, this, [this] {
        m_report.reset();
        m_inkGrid.reset();
    });
    connect(&workspace, &Workspace::shownMapChanged, this, &Checking::refresh);
}

void Checking::refresh() {
    m_showing.drop();
    m_check.drop();
    if (const Map *shown = m_workspace.shownMap()) {
        m_check.start({}, [this, map = *shown](const Progress &progress) -> Task::Finish {
            giveWayToFrame(map.size());
            return [this, report = check(map, progress)] {
                m_report = report;
                emit changed();
            };
        });
    }
    refreshOverlay();
    emit changed();
}

void Checking::refreshOverlay() {
    m_overlaying.drop();
    const Map *shown = m_workspace.shownMap();
    if (!shown || m_overlay == Overlay::None) {
        m_inkGrid.reset();
        return;
    }
    m_overlaying.start(Tr::tr("Drawing the overlay"),
                       [this, map = *shown, overlay = m_overlay](const Progress &progress) -> Task::Finish {
                           return [this, grid = overlayInks(overlay, overlayValues(map, overlay, progress))] {
                               m_inkGrid = grid;
                               emit m_workspace.sceneChanged();
                           };
                       });
}

void Checking::setOverlay(Overlay overlay) {
    m_overlay = overlay;
    refreshOverlay();
    emit changed();
    emit m_workspace.sceneChanged();
}

void Checking::decorate(Scene &scene) const {
    if (m_inkGrid)
        scene.inkGrids << *m_inkGrid;
}

bool Checking::canRepair() const {
    return isCurrent() && !m_workspace.generating().isPreviewing() && !m_workspace.document()->isBusy();
}

void Checking::show(const Problem &problem) {
    if (!isCurrent())
        return;
    m_showing.start(Tr::tr("Finding the problem"),
                    [this, map = *m_workspace.shownMap(), problem](const Progress &progress) -> Task::Finish {
                        return [this, tiles = problemTiles(map, problem, progress)] {
                            m_workspace.highlight(tiles, true);
                        };
                    });
}

void Checking::repair(const Problem &problem) {
    m_workspace.leaveMode();
    if (canRepair())
        m_workspace.edit(Tr::tr("Fix"),
                         [problem](Edit &edit) { edit.map = repaired(edit.map, problem, edit.progress); });
}

} // namespace warren::editor

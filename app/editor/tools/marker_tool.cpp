#include "editor/tools/marker_tool.h"

#include "editing/paint.h"
#include "editor/dialogs/dialogs.h"
#include "editor/modes/floating_mode.h"
#include "editor/scene/decorations.h"
#include "editor/state/generating.h"
#include "editor/state/workspace.h"

#include <QPointer>

namespace warren::editor {

bool MarkerTool::grab(const Pointer &pointer) {
    if (!map().markerAt(pointer.tile))
        return false;
    if (pointer.button == Qt::RightButton)
        m_workspace.edit(Tr::tr("Remove Marker"),
                         [tile = pointer.tile](Edit &edit) { edit.map = withoutMarkersAt(edit.map, tile); });
    else
        m_from = m_to = pointer.tile;
    return true;
}

void MarkerTool::press(const Pointer &pointer) {
    m_workspace.generating().stopPreview();
    if (grab(pointer) || pointer.button != Qt::LeftButton || !map().tiles.contains(pointer.tile))
        return;
    const ToolSettings &settings = m_workspace.settings();
    Marker marker{m_type.isEmpty() ? settings.markerType : m_type, pointer.tile};
    if (marker.isKey())
        marker.properties[Marker::opensProperty] =
            map().palette.find(settings.opens) ? Text(settings.opens) : marker.opens();
    const bool isOnlyGoal = marker.isGoal() && !pointer.has(Qt::ShiftModifier);
    m_workspace.edit(Tr::tr("Place Marker"), [marker, isOnlyGoal](Edit &edit) {
        if (isOnlyGoal)
            edit.map = withoutMarkers(edit.map, &Marker::isGoal);
        edit.map = withMarker(edit.map, marker);
    });
    m_from = m_to = pointer.tile;
}

void MarkerTool::release(const Pointer &pointer) {
    if (const auto from = std::exchange(m_from, std::nullopt); from && from != pointer.tile)
        m_workspace.edit(Tr::tr("Move Marker"), [from = *from, to = pointer.tile](Edit &edit) {
            edit.map = withMarkerMoved(edit.map, from, to);
        });
}

bool MarkerTool::open(Point tile, QWidget *parent) {
    const Marker *marker = map().markerAt(tile);
    if (marker)
        editMarker(m_workspace, *marker, parent);
    return marker != nullptr;
}

void MarkerTool::preview(Map &map, Mask &) const {
    if (m_from)
        map = withMarkerMoved(map, *m_from, m_to);
}

void MarkerTool::decorate(Scene &scene, std::optional<Point> pointer) const {
    if (pointer)
        addCursor(scene, Mask(scene.map.size(), Rect(*pointer, *pointer)));
}

void MoveTool::press(const Pointer &pointer) {
    m_workspace.generating().stopPreview();
    m_isDown = pointer.button == Qt::LeftButton && m_workspace.document()->selection().contains(pointer.tile);
    if (m_isDown) {
        liftSelection(m_workspace, pointer.has(Qt::ControlModifier),
                      [tool = QPointer(this), pointer](FloatingMode &mode) {
                          if (tool && tool->m_isDown)
                              mode.press(pointer);
                      });
    } else if (!grab(pointer)) {
        emit m_workspace.said(Tr::tr("Drag a selection or a marker to move it."));
    }
}

void MoveTool::release(const Pointer &pointer) {
    m_isDown = false;
    MarkerTool::release(pointer);
}

} // namespace warren::editor

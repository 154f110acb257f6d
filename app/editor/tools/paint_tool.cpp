#include "editor/tools/paint_tool.h"

#include "editing/paint.h"
#include "editor/scene/decorations.h"
#include "editor/state/generating.h"
#include "editor/state/workspace.h"

namespace warren::editor {
namespace {

/// The end of a line. Shift holds it to a row, a column or a diagonal.
Point lineEnd(Point from, const Pointer &to) {
    const Point reach = to.tile - from;
    const int across = std::abs(reach.x()), down = std::abs(reach.y());
    if (!to.has(Qt::ShiftModifier))
        return to.tile;
    if (across > 2 * down)
        return {to.tile.x(), from.y()};
    if (down > 2 * across)
        return {from.x(), to.tile.y()};
    const Rect square = draggedRect(from, to);
    return square.topLeft() + square.bottomRight() - from;
}

} // namespace

void pickKind(Workspace &workspace, Point tile) {
    const Map &map = *workspace.shownMap();
    if (map.tiles.contains(tile))
        workspace.changeSettings(
            [&](ToolSettings &settings) { settings.kind = map.palette[map.tiles.at(tile)].id; });
}

void Eyedropper::decorate(Scene &scene, std::optional<Point> pointer) const {
    if (pointer)
        addCursor(scene, Mask(scene.map.size(), Rect(*pointer, *pointer)));
}

PaintTool::Stroke PaintTool::strokeFor(const Pointer &pointer) const {
    return [effect = m_effect, settings = m_workspace.settings(), area = m_workspace.document()->area(),
            sealed = pointer.has(Qt::ControlModifier)](const Map &map, const Mask &drawn) {
        const Mask shape = mirrored(drawn, settings.symmetry) & area;
        switch (effect) {
        case Effect::Erase:
            return erased(map, shape);
        case Effect::Corridor:
            return withCorridor(map, shape, settings.floor(map.palette));
        case Effect::Room:
            return withRoom(map, shape, settings.floor(map.palette), sealed);
        case Effect::Paint:
            break;
        }
        return painted(map, shape, settings.tile(map.palette));
    };
}

Mask PaintTool::draggedShape(const Pointer &pointer) const {
    const ToolSettings &settings = m_workspace.settings();
    const Size size = map().size();
    if (m_gesture == Gesture::Freehand)
        return strokeShape(size, *m_last, pointer.tile, settings.brush);
    const Rect rect = m_gesture == Gesture::Line
                          ? Rect::spanning(m_drag->first, lineEnd(m_drag->first, pointer))
                          : draggedRect(m_drag->first, pointer);
    saySize(m_workspace, rect.size());
    if (m_gesture == Gesture::Line)
        return strokeShape(size, m_drag->first, lineEnd(m_drag->first, pointer), settings.brush);
    // The drag spans a room's walls, so that two rooms can share one.
    if (m_effect == Effect::Room)
        return Mask(size, Rect(rect.topLeft() + Point(rect.width() > 2, rect.height() > 2),
                               Size(std::max(rect.width() - 2, 1), std::max(rect.height() - 2, 1))));
    const int thickness = settings.filled ? 0 : settings.brush.size;
    return m_gesture == Gesture::Ellipse ? ellipseShape(size, rect, thickness)
                                         : rectangleShape(size, rect, thickness);
}

void PaintTool::press(const Pointer &pointer) {
    if (pointer.button == Qt::RightButton || pointer.has(Qt::AltModifier))
        return pickKind(m_workspace, pointer.tile);
    m_workspace.generating().stopPreview();
    if (m_gesture == Gesture::Fill)
        return fill(pointer);
    if (!m_last || !pointer.has(Qt::ShiftModifier))
        m_last = pointer.tile;
    m_drag = Drag{pointer.tile, Mask(map().size()), map()};
    move(pointer);
}

void PaintTool::move(const Pointer &pointer) {
    if (!m_drag)
        return;
    if (m_drag->shape.size() != map().size()) {
        cancel();
        return;
    }
    // A freehand preview grows, so that chunks which the stroke has left keep their pictures.
    const bool grows = m_gesture == Gesture::Freehand;
    const Mask shape = draggedShape(pointer);
    m_drag->preview = strokeFor(pointer)(grows ? m_drag->preview : map(), shape);
    m_drag->shape = grows ? m_drag->shape | shape : shape;
    m_last = pointer.tile;
}

void PaintTool::release(const Pointer &pointer) {
    const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    if (!drag || drag->shape.size() != map().size())
        return;
    if (!drag->shape.isEmpty() && (drag->shape & m_workspace.document()->area()).isEmpty())
        emit m_workspace.said(Tr::tr("Tools paint only inside the selection. Esc clears it."));
    m_workspace.edit(m_name, [stroke = strokeFor(pointer), shape = drag->shape](Edit &edit) {
        edit.map = stroke(edit.map, shape);
    });
}

void PaintTool::fill(const Pointer &pointer) {
    if (!map().tiles.contains(pointer.tile))
        return;
    m_workspace.edit(m_name, [stroke = strokeFor(pointer), pointer,
                              area = m_workspace.document()->area()](Edit &edit) {
        const Mask same = sameKindShape(edit.map.tiles, pointer.tile) & area;
        edit.map =
            stroke(edit.map,
                   pointer.has(Qt::ShiftModifier) ? same : connectedShape(same, pointer.tile, edit.progress));
    });
}

void PaintTool::preview(Map &map, Mask &) const {
    if (m_drag && m_drag->preview.size() == map.size())
        map = m_drag->preview;
}

void PaintTool::decorate(Scene &scene, std::optional<Point> pointer) const {
    const ToolSettings &settings = m_workspace.settings();
    scene.axes = settings.symmetry;
    const bool usesBrush = m_gesture == Gesture::Freehand || m_gesture == Gesture::Line;
    if (pointer)
        addCursor(scene, mirrored(strokeShape(scene.map.size(), *pointer, *pointer,
                                              usesBrush ? settings.brush : Brush()),
                                  settings.symmetry));
}

} // namespace warren::editor

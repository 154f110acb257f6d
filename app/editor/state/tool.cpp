#include "editor/state/tool.h"

#include "editor/state/workspace.h"

namespace warren::editor {

const Map &Tool::map() const {
    return m_workspace.document()->map();
}

Rect draggedRect(Point from, const Pointer &to) {
    Point reach = to.tile - from;
    if (to.has(Qt::ShiftModifier)) {
        const int side = std::max(std::abs(reach.x()), std::abs(reach.y()));
        reach = {reach.x() < 0 ? -side : side, reach.y() < 0 ? -side : side};
    }
    return Rect::spanning(from, from + reach);
}

void saySize(Workspace &workspace, Size size) {
    emit workspace.said(QString("%1 × %2").arg(size.width()).arg(size.height()));
}

} // namespace warren::editor

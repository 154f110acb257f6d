#include "editor/canvas/minimap.h"

#include "editor/state/workspace.h"
#include "editor/widgets/map_view.h"
#include "editor/widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace warren::editor {

Minimap::Minimap(Workspace &workspace, MapView &canvas)
    : m_workspace(workspace), m_canvas(canvas), m_task(workspace.tasks()) {
    setMinimumSize(80, 60);
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&workspace, &Workspace::shownMapChanged, this, &Minimap::invalidate);
    connect(&canvas, &MapView::viewChanged, this, qOverload<>(&QWidget::update));
}

void Minimap::invalidate() {
    m_stale = true;
    update();
}

QRectF Minimap::place(QSize map) const {
    QRectF rect({}, QSizeF(map).scaled(size() - QSize(8, 8), Qt::KeepAspectRatio));
    rect.moveCenter(QRectF(this->rect()).center());
    return rect;
}

void Minimap::paintEvent(QPaintEvent *) {
    QPainter painter(this);
    painter.fillRect(rect(), canvasColor());
    const Map *map = m_workspace.shownMap();
    if (!map)
        return;
    const QRectF place = this->place(map->size());
    // Begun here, so that a hidden minimap costs nothing.
    if (m_stale && !m_task.isRunning()) {
        m_stale = false;
        m_task.start({},
                     [this, scenePainter = m_painter, scene = Scene{*map},
                      size = (place.size() * devicePixelRatio()).toSize().expandedTo({1, 1})](
                         const Progress &) -> Task::Finish {
                         giveWayToFrame(scene.map.size());
                         return [this, image = scenePainter->thumbnail(scene, size)] {
                             m_image = image;
                             update();
                         };
                     });
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(place, m_image);

    const double scale = place.width() / map->width();
    const QRectF visible = m_canvas.visibleTiles() & map->rect();
    const QRectF frame(place.topLeft() + visible.topLeft() * scale,
                       (visible.size() * scale).expandedTo({3, 3}));
    painter.setPen(QPen(palette().highlight(), 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(frame);
}

void Minimap::mouseMoveEvent(QMouseEvent *event) {
    if (const Map *map = m_workspace.shownMap()) {
        const QRectF place = this->place(map->size());
        m_canvas.centreOn((event->position() - place.topLeft()) * map->width() / place.width());
    }
}

} // namespace warren::editor

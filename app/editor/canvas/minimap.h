#pragma once

#include "editor/scene/scene_painter.h"
#include "editor/state/task.h"

#include <QWidget>

namespace warren::editor {

class MapView;
class Workspace;

/// The whole map, with a frame around what the canvas shows. A click or a drag goes there.
class Minimap : public QWidget {
public:
    Minimap(Workspace &workspace, MapView &canvas);

    QSize sizeHint() const override { return {180, 120}; }

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *) override { invalidate(); }
    void mousePressEvent(QMouseEvent *event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    void invalidate();
    QRectF place(QSize map) const;

    Workspace &m_workspace;
    MapView &m_canvas;
    /// Used only by the task.
    std::shared_ptr<ScenePainter> m_painter = std::make_shared<ScenePainter>();
    QImage m_image;
    bool m_stale = true;
    Task m_task;
};

} // namespace warren::editor

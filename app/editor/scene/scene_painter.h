#pragma once

#include "editor/scene/ink_painter.h"
#include "editor/scene/marker_painter.h"
#include "editor/scene/overview.h"
#include "render/art_renderer.h"
#include "render/tile_renderer.h"

#include <map>

class QPainter;

namespace warren::editor {

/// One of Scene::rings.
void paintRing(QPainter &painter, QPointF middle, double radius, double ratio);

/// Draws scenes, and keeps what makes the next one quick. One thread at a time may use it.
class ScenePainter {
public:
    /// `frame` is Format_RGB32, and `ratio` its pixels to a point. Returns false if part of it is still
    /// rough when the deadline passes; drawing it again goes further.
    bool paint(QImage &frame, const Scene &scene, const View &view, double ratio, QColor background,
               const QDeadlineTimer &deadline = QDeadlineTimer::Forever);

    /// The whole map, as large as fits. Call it off the UI thread.
    QImage thumbnail(const Scene &scene, QSize most);

private:
    const TileRenderer &renderer(const Map &map, int tilePixels);
    bool paintTiles(const Surface &surface, const Scene &scene, const QDeadlineTimer &deadline);
    bool paintArt(const Surface &surface, const Scene &scene, const QDeadlineTimer &deadline);
    bool paintInkGrids(const Surface &surface, const Scene &scene, const QDeadlineTimer &deadline);

    Palette m_palette;
    SkinChoice m_skin;
    std::map<int, TileRenderer> m_renderers;
    MarkerPainter m_markers;
    ArtRenderer m_art;
    Overview m_overview;
    InkPainter m_inkGrids;
};

} // namespace warren::editor

#pragma once

#include "editor/scene/scene.h"
#include "editor/scene/surface.h"
#include "render/marker_pictures.h"

#include <QImage>

class QPainter;

namespace warren::editor {

/// In points. The start, goals and keys are never drawn smaller, so they can be found at any zoom.
constexpr int smallestLandmark = 12;

QImage toQImage(const Image &image);
/// Text on a box, whose top-left corner is at `corner`.
void paintLabel(QPainter &painter, QPoint corner, const QString &text, QColor ground, double ratio);

/// Draws a scene's markers, with their paths, the arrows of their links, and names that do not cover each
/// other or a marker.
class MarkerPainter {
public:
    /// `skinOf` gives the renderer for tiles of a size.
    void paint(QPainter &painter, const Surface &surface, const Scene &scene,
               const std::function<const TileRenderer &(int)> &skinOf);

private:
    struct Line {
        /// In tiles.
        QList<QPointF> points;
        QColor color;
        bool isPath = false;
    };

    void follow(const Map &map);
    void paintLines(QPainter &painter, const Surface &surface) const;
    void paintNames(QPainter &painter, const Surface &surface) const;

    /// Only its markers and their types.
    Map m_map;
    std::optional<MarkerPictures> m_pictures;
    std::map<std::tuple<MarkerPictures::Look, int, int>, QImage> m_images;
    /// What follows is made anew when the markers change.
    List<Marker> m_ordered;
    QList<Line> m_lines;
    QList<std::pair<Rect, QString>> m_names;
};

} // namespace warren::editor

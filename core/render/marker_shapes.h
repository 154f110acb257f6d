#pragma once

#include "model/marker.h"
#include "render/image.h"

#include <QList>

#include <functional>

namespace warren {

using Polygon = QList<QPointF>;

/// The outline of a marker's symbol in a tile of side 1. Polygons within others are holes.
QList<Polygon> markerOutline(const Marker &marker);

/// A smooth picture of that symbol, with a rim that sets it off from any tile.
Image drawMarkerShape(const Marker &marker, Pixel color, int tilePixels);

double distanceToSegment(QPointF p, QPointF from, QPointF to);

/// Lays a colour over a square image where `depth`, in tiles, is positive, with smooth edges.
void paintShape(Image &image, Pixel color, const std::function<double(QPointF)> &depth);

} // namespace warren

#pragma once

// Sets of tiles for tools to paint or select. Shapes may reach beyond the map, and are cut to it.

#include "base/progress.h"
#include "model/mask.h"

namespace warren {

struct Brush {
    int size = 1;
    bool round = false;
};

struct Symmetry {
    bool leftRight = false;
    bool topBottom = false;
};

/// The tiles from a to b, each sharing an edge with the next: a drawn corridor can be walked, and a drawn
/// wall has no gap.
List<Point> lineTiles(Point a, Point b);

/// The brush stamped on each tile of the line.
Mask strokeShape(Size size, Point a, Point b, Brush brush);
/// Filled if `thickness` is 0, and otherwise its outline.
Mask rectangleShape(Size size, const Rect &rect, int thickness = 0);
Mask ellipseShape(Size size, const Rect &rect, int thickness = 0);
/// The closed line through the corners, and what it encloses.
Mask polygonShape(Size size, const List<Point> &corners);

/// A shape of any size, stretched over `area`.
Mask stretchedShape(Size size, const Mask &shape, const Rect &area);

/// Every tile of the same kind as that at `at`.
Mask sameKindShape(const TileGrid &tiles, Point at);
/// The part of `within` that four-way moves join to `at`.
Mask connectedShape(const Mask &within, Point at, const Progress &progress = {});

/// The shape and every tile that touches it, diagonally too.
Mask grown(const Mask &shape);
/// The shape and its mirror images about the middle of the map.
Mask mirrored(const Mask &shape, Symmetry symmetry);

} // namespace warren

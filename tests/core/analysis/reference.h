// The definitions of docs/checks.md, a tile at a time and with none of the product's analysis.
#pragma once

#include "analysis/metrics.h"
#include "model/map.h"
#include "platform/qt.h"

#include <QSet>

namespace warren::test {

using Tiles = QSet<Point>;

Tiles tilesWhere(const Map &map, const std::function<bool(Point)> &wanted);
/// The tiles of `open` that are joined to `from`.
Tiles flooded(const Tiles &open, Point from, bool diagonals = false);
QList<Tiles> pieces(Tiles open, bool diagonals = false);

/// Locked doors count where their key can be fetched from the start.
Tiles referenceWalkable(const Map &map);
Metrics referenceMetrics(const Map &map);

} // namespace warren::test

#pragma once

#include <QSize>
#include <QtGlobal>

/// What Warren accepts. docs/limits.md states the same figures to users.
namespace warren::limits {

constexpr int mapSide = 16385;
constexpr int kinds = 256;
constexpr int cost = 1000;
constexpr int markers = 100'000;
constexpr int regions = 1000;
constexpr int recipeSteps = 100;
constexpr int nesting = 64;
constexpr qint64 fileBytes = qint64(1) << 30;

/// Throws unless a map of this size is allowed. Call it before allocating anything of that size.
QSize checkedMapSize(qint64 width, qint64 height);

/// Throws if a map may not hold this many markers.
void checkMarkerCount(qint64 count);
/// The same for regions.
void checkRegionCount(qint64 count);

} // namespace warren::limits

#pragma once

#include <QSize>
#include <QtGlobal>

/// What Warren accepts. docs/limits.md states the same figures to users.
namespace warren::limits {

// Of a map.
constexpr int mapSide = 16385;
constexpr int kinds = 256;
constexpr int cost = 1000;
constexpr int markers = 100'000;
constexpr int regions = 1000;
constexpr int recipeSteps = 100;

// Of a file that is read.
constexpr qint64 fileBytes = qint64(1) << 30;
constexpr int nesting = 64;
constexpr qint64 textLines = 1 << 22;
constexpr qint64 jsonValues = 1 << 25;
/// Beside those that are cells.
constexpr qint64 xmlElements = 1 << 20;
/// Beside long runs of cells, which bypass the XML parser.
constexpr qint64 xmlBytes = 64 << 20;
/// On one element. The parser's time grows with their square.
constexpr int xmlAttributes = 100;
/// Tiles in all layers of a Tiled map, which bounds what is decompressed.
constexpr qint64 layerTiles = 300'000'000;
/// Memory for the pins and regions of a native file.
constexpr qint64 maskBytes = qint64(1) << 30;
constexpr int tilesets = 256;
constexpr int layers = 4096;
constexpr int distinctTiles = 65535;
constexpr qint64 imagePixels = 1 << 27;

// Of a tileset.
/// All external tilesets of a Tiled map together, and the image of one.
constexpr qint64 tilesetBytes = 32 << 20;
constexpr qint64 tilesetPixels = qint64(4096) * 4096;
/// The side of a tile, in an export too.
constexpr int tilePixels = 512;
/// For one kind.
constexpr int variants = 64;
constexpr int variantWeight = 100;

/// Throws unless a map of this size is allowed. Call it before allocating anything of that size.
QSize checkedMapSize(qint64 width, qint64 height);

/// Throws if a map may not hold this many markers.
void checkMarkerCount(qint64 count);
/// The same for regions.
void checkRegionCount(qint64 count);

} // namespace warren::limits

#pragma once

#include <QtGlobal>

/// What a file may ask of a reader, beside the limits of a map. docs/limits.md states the same figures.
namespace warren::limits {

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
/// All external tilesets of a Tiled map together, and the image of one.
constexpr qint64 tilesetBytes = 32 << 20;
constexpr int layers = 4096;
constexpr int distinctTiles = 65535;

} // namespace warren::limits

#pragma once

#include "formats/tiled/tiled_document.h"

#include <functional>
#include <span>

namespace warren {

/// Takes global tile ids with their flip bits, in the order of the file.
using GidSink = std::function<void(std::span<const quint32>)>;

/// What holds the cells of a layer: the layer itself, or its chunks.
QJsonArray tiledBlocks(const TiledDocument &document, const QJsonObject &layer);
/// Where one of those lies, in cells, once it is moved by `shift`. Throws if that is past the limits.
Rect tiledBlockArea(const TiledDocument &document, const QJsonObject &holder, QPointF shift);

/// Decodes the `data` of `holder`, which is `layer` or one of its chunks. Throws as soon as there are more
/// than `count` cells, and at the end if there were fewer.
void decodeTiledCells(const TiledDocument &document, const QJsonObject &layer, const QJsonObject &holder,
                      qint64 count, const GidSink &sink);

} // namespace warren

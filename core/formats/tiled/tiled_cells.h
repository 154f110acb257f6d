#pragma once

#include "formats/tiled/tiled_document.h"

#include <functional>
#include <span>

namespace warren {

/// Takes global tile ids with their flip bits, in the order of the file.
using GidSink = std::function<void(std::span<const quint32>)>;

/// Decodes the `data` of `holder`, which is `layer` or one of its chunks. Throws as soon as there are more
/// than `count` cells, and at the end if there were fewer.
void decodeTiledCells(const TiledDocument &document, const QJsonObject &layer, const QJsonObject &holder,
                      qint64 count, const GidSink &sink);

} // namespace warren

#pragma once

#include "formats/io/json_writer.h"
#include "model/progress.h"
#include "model/tile_grid.h"

namespace warren {

/// Writes the list "chunks": a record for each square of the grid that is not all 0.
void writeChunkRecords(JsonWriter &json, const TileGrid &grid, const Progress &progress);

/// `tiles` are what the numbers in the records stand for. What no record covers is 0.
TileGrid readChunkRecords(const QJsonArray &records, QSize size, const QList<Tile> &tiles,
                          const Progress &progress);

} // namespace warren

#pragma once

#include "base/progress.h"
#include "model/tile_grid.h"
#include "native/json_reader.h"
#include "native/json_writer.h"

namespace warren {

/// Writes a list with a record for each square of the grid that is not all 0.
void writeChunkRecords(JsonWriter &json, const TileGrid &grid, const Progress &progress,
                       const Text &key = "chunks");

/// `tiles` are what the numbers in the records stand for. What no record covers is 0.
TileGrid readChunkRecords(const Json &records, Size size, const List<Tile> &tiles, const Progress &progress);

} // namespace warren

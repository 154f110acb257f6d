#pragma once

#include "formats/io/json_reader.h"
#include "formats/io/json_writer.h"
#include "model/map.h"
#include "model/progress.h"

/// Tiles and masks in a native file: "rows" while a diff can show them, "chunks" beyond that.
/// The writers add their keys to the object that is open.
namespace warren {

void writeTiles(JsonWriter &json, const Map &map, const Progress &progress);
/// `kinds` are the tiles that the file's own list of kinds stands for.
TileGrid readTiles(JsonFields &layer, QSize size, const Palette &palette, const QList<Tile> &kinds,
                   const Progress &progress);

void writeMask(JsonWriter &json, const Mask &mask, const Progress &progress);
Mask readMask(JsonFields &fields, QSize size, const Progress &progress);

JsonPairs areaPairs(const QRect &area);
/// Throws unless the area lies on a map of this size.
QRect readArea(JsonFields &fields, QSize size);

} // namespace warren

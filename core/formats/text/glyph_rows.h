#pragma once

#include "formats/io/output.h"

namespace warren {

/// Writes a line a row. Markers whose type is in `markerGlyphs` replace the glyph of their tile; the rest,
/// and what a glyph cannot show, get warnings.
/// The tiles of `path` that have no such marker become '*'.
void writeGlyphRows(const Map &map, const TileTable<char32_t> &glyphs,
                    const QMap<QString, char> &markerGlyphs, const List<Point> &path, Output &out);

} // namespace warren

#pragma once

#include "formats/io/lines.h"
#include "formats/text/glyph_guesses.h"

namespace warren {

/// Reads text in which a glyph is a tile, without the titles, notes and empty lines around it.
Map readGlyphGrid(std::vector<Line> lines, Dialect dialect, Input &input);

} // namespace warren

#pragma once

#include "formats/io/input.h"
#include "formats/io/lines.h"

namespace warren {

/// The number that stands for a kind. 2 to 9 are left out, because people's own grids use them for anything.
constexpr int numberOfKind(int kind) {
    if (kind == tile::Floor || kind == tile::Wall)
        return kind == tile::Wall ? 1 : 0;
    return kind == tile::Nothing       ? 10
           : kind < tile::DefaultCount ? 11 + kind - tile::Door
                                       : 100 + kind - tile::DefaultCount;
}

/// Whether the first lines of a file are mostly rows of several numbers, or of glyphs between separators.
bool looksLikeNumberGrid(std::span<const Line> firstLines);

/// Reads a table in which a cell is a tile, without the titles and empty cells around it.
Map readNumberGrid(std::vector<Line> lines, Input &input);

} // namespace warren

#pragma once

#include "formats/io/input.h"
#include "formats/io/lines.h"

/// Mazes whose walls lie between cells. A maze of w by h cells becomes 2w+1 by 2h+1 tiles.
namespace warren {

/// Whether the first lines of a file hold the top of a +--+ or o---o drawing.
bool looksLikeDrawnMaze(std::span<const Line> lines);
/// A drawing that follows no lattice is read a glyph a tile, with a warning.
Map readDrawnMaze(std::vector<Line> lines, Input &input);

/// Empty unless the file holds a maze of _ and |, and no other drawing.
std::optional<Map> readUnderscoreMaze(std::span<const Line> lines, Input &input);

/// Whether the first lines of a file are "x y N E S W", as in the .num files of mms, or a table of pyamaze.
bool looksLikeCellList(std::span<const Line> lines);
Map readCellList(const std::vector<Line> &lines, Input &input);

/// The contest's rule: start in the bottom-left cell, and reach one of those in the centre.
void addMicromouseMarkers(Map &map);

} // namespace warren

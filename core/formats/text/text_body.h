#pragma once

#include "formats/io/input.h"
#include "formats/io/lines.h"

namespace warren {

/// The option `skip`, which every reader of hand-made text takes.
Parameter skipOption();

/// The lines of a text file after those that the option `skip` leaves out. Throws if it is not text.
std::vector<Line> textLines(const Input &input);
/// The first few of them, unchecked, to tell a format by.
std::vector<Line> firstTextLines(const Input &input);
/// Whether the user left it to the reader to find titles.
bool findsTitles(const Input &input);

/// Warns that the line is not part of the map, unless it is blank or gives only a size.
void noteSkipped(Input &input, const Line &line);

/// Warns if the file begins with a size, in tiles or in cells, that the map does not have.
void checkStatedSize(Input &input, QSize size);

/// How many lines above and below a map may be other text.
constexpr size_t mostTitleLines = 12;

} // namespace warren

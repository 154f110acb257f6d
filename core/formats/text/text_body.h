#pragma once

#include "formats/io/input.h"
#include "formats/io/lines.h"

namespace warren {

/// The options `skip` and `rows`, which say where the map stands in hand-made text.
List<Parameter> lineOptions();

/// The lines of a text file that those options leave. Throws if it is not text.
std::vector<Line> textLines(const Input &input);
/// The first few of them, unchecked, to tell a format by.
std::vector<Line> firstTextLines(const Input &input);
/// Whether the user left it to the reader to find titles and notes.
bool findsTitles(const Input &input);

/// The one or two numbers of a line that holds nothing else. With one, both sides are that number.
std::optional<Size> statedSize(const Line &line);

/// Names the lines that were left out around a map of this size, which begins on `firstLine`. Blank lines
/// and a true size above it need no mention.
void reportNotes(Input &input, std::vector<Line> notes, int firstLine, Size size);

/// How many lines above a drawn maze may be other text.
constexpr size_t mostTitleLines = 12;

} // namespace warren

#pragma once

#include "formats/text/row_reader.h"

namespace warren {

/// Leaves in `lines` the longest run of those that share one alphabet, with the blank ones around it, and
/// returns the rest: titles, sizes, settings, notes and further maps.
std::vector<Line> takeNotes(std::vector<Line> &lines, RowReader reader);

/// Whether the symbols are 0, 1, 2 ... or 1, 2, 3 ..., and too many to be tiles by chance.
bool countsUp(std::span<const Symbol> symbols, const RowReader &reader);

} // namespace warren

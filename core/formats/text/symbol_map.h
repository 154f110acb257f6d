#pragma once

#include "formats/text/symbol_guesses.h"

namespace warren {

/// The option `margins`, which says whether the blank lines and columns around a map are part of it.
Parameter marginsOption();

/// Gives the symbols their meaning, and keeps the margins if they are part of the map.
Map mapOfSymbols(const SymbolGrid &grid, Dialect dialect, Input &input);

} // namespace warren

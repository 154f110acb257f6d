#pragma once

#include "formats/io/legend.h"
#include "formats/text/symbol_grid.h"

namespace warren {

enum class Dialect {
    Any,
    /// What TETile.toString prints.
    TeTile,
    /// Walls drawn with +, - and |, a character a tile.
    Drawing,
    /// The tiles of a maze that was drawn on a lattice: '|' is a wall, and all else stands in a cell.
    Lattice
};

struct Guess {
    /// The id of a kind or the type of a marker; empty for a kind of its own.
    QString meaning;
    bool isWalkable = true;
};

/// The option `symbols`, which says whether to trust Warren's own glyphs and numbers.
Parameter symbolsOption();

/// What each symbol of the grid stands for where the user's legend is silent. Says what it assumed.
QList<Guess> guessSymbols(const SymbolGrid &grid, Dialect dialect, const Legend &legend, Input &input);

} // namespace warren

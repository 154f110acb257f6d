#pragma once

#include "formats/text/symbol_grid.h"

/// The glyphs and numbers that Warren writes, and whether a grid is made of them. In anybody else's file the
/// same symbols may mean anything.
namespace warren {

/// The number that stands for a kind. 2 to 9 are left out, because people's own grids use them for anything.
constexpr int numberOfKind(int kind) {
    if (kind == tile::Floor || kind == tile::Wall)
        return kind == tile::Wall ? 1 : 0;
    return kind == tile::Nothing       ? 10
           : kind < tile::DefaultCount ? 11 + kind - tile::Door
                                       : 100 + kind - tile::DefaultCount;
}

/// From a symbol to the id of a kind or the type of a marker.
using SymbolMeanings = QMap<QString, QString>;

/// The default kinds by their glyphs, and by their ids.
SymbolMeanings ownGlyphs();
SymbolMeanings ownNumbers();
SymbolMeanings teTileGlyphs();

/// `rim` is the symbol that forms the grid's border, if one does.
bool showsOwnGlyphs(const SymbolGrid &grid, const QString &rim);
bool showsTeTiles(const SymbolGrid &grid, const QString &rim);
/// Not for a grid of 0 and 1 alone, which anybody may have written.
bool showsOwnNumbers(const SymbolGrid &grid);

} // namespace warren

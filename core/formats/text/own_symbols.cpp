#include "formats/text/own_symbols.h"

#include "formats/text/te_tiles.h"

namespace warren {
namespace {

/// The symbols of the grid that have none of these meanings, and are no start or goal either.
QStringList strangersTo(const SymbolMeanings &meanings, const SymbolGrid &grid) {
    QStringList strangers = grid.inkedSymbols();
    strangers.removeIf(
        [&](const QString &symbol) { return meanings.contains(symbol) || symbol == u"S" || symbol == u"G"; });
    return strangers;
}

qsizetype heldAmong(const QStringList &symbols, const SymbolGrid &grid) {
    return std::ranges::count_if(symbols, [&](const QString &symbol) { return grid.count(symbol) > 0; });
}

/// No map of ours has doors, flowers or sand for its only walls.
bool isFencedBy(std::u32string_view glyphs, const SymbolGrid &grid, const QString &rim) {
    return grid.count("#") == 0 && eachGlyph(glyphs).contains(rim);
}

} // namespace

SymbolMeanings ownGlyphs() {
    const Palette defaults;
    SymbolMeanings meanings;
    for (const Kind &kind : defaults.kinds())
        meanings[glyphText(kind.glyph)] = meanings[kind.id] = kind.id;
    return meanings;
}

SymbolMeanings ownNumbers() {
    const Palette defaults;
    SymbolMeanings meanings;
    for (Tile kind = 0; kind < tile::DefaultCount; ++kind)
        meanings[QString::number(numberOfKind(kind))] = defaults[kind].id;
    return meanings;
}

SymbolMeanings teTileGlyphs() {
    const Palette defaults;
    SymbolMeanings meanings;
    for (Tile kind = 0; kind < tile::DefaultCount; ++kind)
        meanings[glyphText(teTiles[kind].glyph)] = defaults[kind].id;
    return meanings;
}

bool showsOwnGlyphs(const SymbolGrid &grid, const QString &rim) {
    const qsizetype terrains = heldAmong(eachGlyph(U"'%:~^T"), grid);
    // Among much terrain, other glyphs are the user's own kinds or a solution.
    const bool isOwnAlphabet =
        strangersTo(ownGlyphs(), grid).isEmpty() || (terrains >= 4 && grid.count("@") == 0);
    const bool hasGround = grid.count(".") > 0 || (terrains >= 3 && grid.count("#") == 0);
    return isOwnAlphabet && hasGround && !isFencedBy(U"+=%:", grid, rim);
}

bool showsTeTiles(const SymbolGrid &grid, const QString &rim) {
    // Alone, a full block is how people draw a wall, not a locked door.
    const qsizetype telling = heldAmong(eachGlyph(U"·▢❀▒≈▲♠"), grid);
    QStringList strangers = strangersTo(teTileGlyphs(), grid);
    strangers.removeOne("@");
    if (grid.count("#") > 0)
        return telling > 0 || (grid.count("\"") > 0 && strangers.isEmpty() && grid.count("S") == 0);
    const bool wallsAreBlocks = grid.count("█") > 4;
    return telling > (wallsAreBlocks || !strangers.isEmpty() ? 1 : 0) && !isFencedBy(U"▒▢█❀", grid, rim);
}

bool showsOwnNumbers(const SymbolGrid &grid) {
    const auto isUsersKind = [](const QString &symbol) {
        return symbol.toInt() >= numberOfKind(tile::DefaultCount) && symbol.toInt() <= numberOfKind(255);
    };
    const qsizetype held = heldAmong(ownNumbers().keys(), grid), plain = heldAmong({"0", "1"}, grid);
    // A sliver has no border to judge by.
    const bool isSliver = std::min(grid.ink.width(), grid.ink.height()) < 3;
    return grid.isTable && held > plain && (plain > 0 || held >= 4 || isSliver) &&
           std::ranges::all_of(strangersTo(ownNumbers(), grid), isUsersKind);
}

} // namespace warren

#pragma once

#include "formats/io/legend.h"

namespace warren {

/// How often each glyph occurs in a map.
using GlyphCounts = QMap<char32_t, qint64>;
/// The id of a kind or the type of a marker, for the glyphs that are known.
using GlyphGuesses = QMap<char32_t, QString>;

enum class Dialect {
    Any,
    /// What TETile.toString prints.
    TeTile,
    /// Walls drawn with +, - and |.
    Drawing
};

/// The glyphs of a start and a goal: S and G, S and E, or A and B, in either case.
GlyphGuesses guessMarkers(const GlyphCounts &counts, const Legend &legend);

/// What each glyph stands for, judged by the others that occur with it. Reports what cannot be told.
GlyphGuesses guessGlyphs(const GlyphCounts &counts, Dialect dialect, const Legend &legend, Input &input);

/// The kind that an unknown glyph becomes.
Kind kindForGlyph(char32_t glyph, bool walkable);

} // namespace warren

// What the colours of a picture's tiles mean. Each function takes an image of one pixel a tile.
#pragma once

#include "formats/io/input.h"
#include "render/image.h"

namespace warren {

/// Whether the tiles are a maze whose walls are light and whose passages are dark.
bool hasLightWalls(const Image &tiles);

/// The part that is left without the outer rows and columns that are all light.
QRect withinMargin(const Image &tiles);

enum class Coloring {
    /// Warren drew it, so it holds no surprises.
    Own,
    /// Each tile is of one colour, and colours that differ at all may be meant to.
    Exact,
    /// The same, of a maze of lines, in which an answer may have any width.
    ExactLines,
    /// Scaling or compression has shifted them.
    Noisy
};

Map mapOfColors(Image tiles, Coloring coloring, Input &input);

} // namespace warren

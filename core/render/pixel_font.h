#pragma once

#include "render/image.h"

#include <QString>

/// A small font for pictures, since the core has no access to those of the system. It has the letters of
/// ASCII.
namespace warren::pixel_font {

/// From one character to the next, of which the last column is blank.
constexpr int advance = 6;
constexpr int capitalHeight = 7;
/// With what hangs below the line.
constexpr int height = 9;

/// Whether every character can be drawn, if need be without its accent.
bool covers(const QString &text);

/// The text in `ink` on a transparent ground, `height` pixels high. A character that the font lacks is a box.
Image draw(const QString &text, Pixel ink);

} // namespace warren::pixel_font

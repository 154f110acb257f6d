#pragma once

#include "model/map.h"

#include <memory>
#include <vector>

namespace warren {

/// 0xAARRGGBB, not premultiplied: the layout of QImage::Format_ARGB32.
using Pixel = std::uint32_t;

struct Image {
    int width = 0;
    int height = 0;
    std::vector<Pixel> pixels;
};

/// Turns tiles into opaque pixels, for the canvas and for exports alike. It is made for a map's palette and
/// skin, and draws any grid that uses that palette. Drawing is thread-safe.
class TileRenderer {
public:
    /// `tilePixels` is the side of a tile, from 1 up.
    TileRenderer(const Palette &palette, const SkinChoice &skin, int tilePixels);

    /// Draws `area`, in pixels from the grid's top-left corner and inside it, to rows `stride` pixels apart.
    void draw(const TileGrid &tiles, const QRect &area, Pixel *out, qsizetype stride) const;

    /// One colour a kind, for views that show a tile in a pixel or less.
    const TileTable<Pixel> &colors() const;
    /// A kind on its own, for palettes and legends.
    Image swatch(Tile tile) const;
    /// A marker, one tile large, on a transparent ground. A key has the colour of its door.
    Image markerArt(const Marker &marker) const;

private:
    struct Atlas;
    std::shared_ptr<const Atlas> m_atlas;
};

} // namespace warren

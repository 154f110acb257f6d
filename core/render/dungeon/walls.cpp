#include "render/dungeon/pixel_art.h"

namespace warren::pixel_art {
namespace {

/// The rows of a tile that show the wall's front, where nothing stands before it.
constexpr int faceHeight = 7;

bool isWallTop(Neighbours joined, int x, int y) {
    return isWithin(joined, x, y) && isWithin(joined, x, y + faceHeight);
}

Pixel wallFacePixel(Pixel color, Neighbours joined, int x, int y, int variant) {
    const int row = y - (tileSide - faceHeight);
    if (row == faceHeight - 1 || !isWithin(joined, x - 1, y) || !isWithin(joined, x + 1, y))
        return darker(color, 74);
    const int course = row / 3;
    const int along = (x + course * 4 + 1) % tileSide;
    if (row % 3 == 2 || along % 8 == 0)
        return darker(color, 58);
    const int tone = grain(along / 8, course, variant) / 8;
    return darker(color, (row % 3 == 0 ? 4 : 18) + course * 10 + tone);
}

Pixel wallTopPixel(Pixel color, Neighbours joined, int x, int y, int variant) {
    const Pixel top = lighter(color, 12);
    const auto open = [&](int dx, int dy) { return !isWallTop(joined, x + dx, y + dy); };
    const auto outside = [&](int dx, int dy) { return !isWithin(joined, x + dx, y + dy); };
    if (outside(-1, 0) || outside(1, 0) || outside(0, -1) || outside(-1, -1) || outside(1, -1))
        return darker(color, 74);
    if (open(0, 1) || open(-1, 0) || open(1, 0) || open(-1, 1) || open(1, 1))
        return lighter(top, 26);
    if (outside(0, -2) || outside(-2, 0) || outside(-2, -2))
        return lighter(top, 20);
    if (outside(2, 0) || outside(2, -2))
        return darker(top, 12);
    const int speck = grain(x / 2, y, variant);
    return speck < 5 ? darker(top, 11) : speck < 9 ? lighter(top, 6) : top;
}

} // namespace

KindStyle wallStyle(const Palette &palette, Tile kind) {
    const Pixel color = opaque(palette[kind].color);
    const auto draw = [color](Neighbours joined, int variant, int) {
        Image image = filledImage(tileSide, tileSide, color);
        for (int y = 0; y < tileSide; ++y)
            for (int x = 0; x < tileSide; ++x)
                image.at(x, y) =
                    (isWallTop(joined, x, y) ? wallTopPixel : wallFacePixel)(color, joined, x, y, variant);
        if (variant == 2 && !(joined & side::South))
            stamp(image, {4, 9}, opaque(0x55844f), {"2332.32", ".32..2.", ".2.....", ".1....."});
        return image;
    };
    return {color, draw, {8, 7, 1}, masonry(palette), sidesAndCorners};
}

} // namespace warren::pixel_art

#include "render/dungeon/pixel_art.h"

#include <bit>

namespace warren::pixel_art {
namespace {

constexpr Neighbours northAndSouth = side::North | side::South;

/// A door is seen edge-on where its wall runs north and south.
Neighbours doorShape(Neighbours walls) {
    return std::popcount(unsigned(walls & northAndSouth)) >
                   std::popcount(unsigned(walls & (side::East | side::West)))
               ? northAndSouth
               : 0;
}

// clang-format off
void drawFrontDoor(Image &image, Pixel color) {
    stamp(image, {}, color, {"ssoooooooooooos.",
                             "so455455455455o.",
                             "o44324432443243o",
                             "o43324332433232o",
                             "oiiiiiiiiiiiiiio",
                             "ojjjjjjjjjjjjjjo",
                             "o43324332433232o",
                             "o433243324yy232o",
                             "o433243324yy132o",
                             "o43324332411232o",
                             "oiiiiiiiiiiiiiio",
                             "ojjjjjjjjjjjjjjo",
                             "o32213221322121o",
                             "o21112111211111o",
                             "oooooooooooooooo",
                             "ssssssssssssssss"});
}

void drawSideDoor(Image &image, Pixel color) {
    stamp(image, {4, 0}, color, {"o122221oss",
                                 "o543432oss",
                                 "o543432oss",
                                 "oiiiiijoss",
                                 "ojjjjjjoss",
                                 "o543432oss",
                                 "o543432oss",
                                 "y543432yss",
                                 "y543432yss",
                                 "o543432oss",
                                 "o543432oss",
                                 "oiiiiijoss",
                                 "ojjjjjjoss",
                                 "o543432oss",
                                 "o322221oss",
                                 "ooooooooss"});
}

void drawLock(Image &image, Pixel color, int top) {
    stamp(image, {3, top}, color, {".oooooooo.",
                                   "o55555554o",
                                   "o554oo443o",
                                   "o54oooo43o",
                                   "o544oo443o",
                                   "o544oo443o",
                                   "o43333332o",
                                   ".oooooooo."});
}
// clang-format on

} // namespace

KindStyle doorStyle(const Palette &palette, Tile kind) {
    const Pixel color = opaque(palette[kind].color);
    const auto drawOn = [color, locked = palette[kind].locked](Image image, Neighbours shape) {
        (shape ? drawSideDoor : drawFrontDoor)(image, color);
        if (locked)
            drawLock(image, color, 4);
        return image;
    };
    const auto draw = [drawOn, floor = opaque(palette[tile::Floor].color)](Neighbours shape, int, int) {
        Image image = floorPicture(floor, 0);
        castShadows(image, shape & side::North);
        return drawOn(image, shape);
    };
    const auto drawAlone = [drawOn](Neighbours shape) {
        return drawOn(filledImage(tileSide, tileSide, 0), shape);
    };
    return {color, draw, {1}, masonry(palette), doorShape, drawAlone};
}

} // namespace warren::pixel_art

#pragma once

#include "render/image.h"

#include <algorithm>
#include <array>

namespace warren {

inline std::array<int, 3> channelsOf(Pixel pixel) {
    return {int(pixel >> 16 & 255), int(pixel >> 8 & 255), int(pixel & 255)};
}

/// Clearly a colour, and no grey.
inline bool isVivid(Pixel pixel) {
    const auto [least, most] = std::ranges::minmax(channelsOf(pixel));
    return most - least > 80;
}

inline bool isGreen(Pixel pixel) {
    const auto [red, green, blue] = channelsOf(pixel);
    return green > std::max(red, blue) + 60;
}

inline bool isRed(Pixel pixel) {
    const auto [red, green, blue] = channelsOf(pixel);
    return red > std::max(green, blue) + 100;
}

/// The greatest difference in one channel.
inline int colorDistance(Pixel a, Pixel b) {
    const auto first = channelsOf(a), second = channelsOf(b);
    return std::max(
        {std::abs(first[0] - second[0]), std::abs(first[1] - second[1]), std::abs(first[2] - second[2])});
}

/// Shades that are no further apart are one, blurred or compressed.
constexpr int shadeNoise = 24;

/// The brightness of a picture's dark and of its light parts, stray pixels aside.
struct Contrast {
    explicit Contrast(const Image &image);

    bool exists() const { return light - dark > shadeNoise; }
    bool isDark(Pixel pixel) const { return 2 * brightness(pixel) < dark + light; }

    int dark = 0, light = 255;
};

/// The pixel of median brightness, which lines, signs and blurred edges do not move. Reorders them.
Pixel medianPixel(std::vector<Pixel> &pixels);

/// With more colours than this, a picture is art, a scan, or smoothed.
constexpr int mostFlatColors = 24;
bool hasFlatColors(const Image &image);

} // namespace warren

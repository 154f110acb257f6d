#include "formats/pictures/shades.h"

namespace warren {

Contrast::Contrast(const Image &image) {
    std::array<qint64, 256> counts{};
    for (const Pixel pixel : image.pixels)
        ++counts[size_t(brightness(pixel))];
    const qint64 strays = std::ssize(image.pixels) / 500;
    for (qint64 passed = counts[dark]; passed <= strays; passed += counts[dark])
        ++dark;
    for (qint64 passed = counts[light]; passed <= strays; passed += counts[light])
        --light;
}

Pixel medianPixel(std::vector<Pixel> &pixels) {
    const auto middle = pixels.begin() + std::ssize(pixels) / 2;
    std::ranges::nth_element(pixels, middle, {}, brightness);
    return *middle;
}

bool hasFlatColors(const Image &image) {
    std::vector<Pixel> seen;
    for (const Pixel pixel : image.pixels) {
        if (std::ranges::find(seen, pixel) != seen.end())
            continue;
        if (std::ssize(seen) == mostFlatColors)
            return false;
        seen.push_back(pixel);
    }
    return true;
}

} // namespace warren

#include "formats/io/grid_builder.h"
#include "formats/io/legend.h"
#include "formats/native/palette_json.h"
#include "formats/pictures/png.h"
#include "model/input_limits.h"
#include "render/png_codec.h"
#include "render/tileset.h"

#include <QtEndian>

#include <numeric>

namespace warren {
namespace {

/// With more colours than this, a picture is art or a scan, and only light and dark count.
constexpr int mostFlatColors = 24;

int statedTileSize(const QByteArray &png) {
    const QByteArray tag = "tEXt" + pngTileKeyword.toByteArray() + '\0';
    const qsizetype at = png.left(256).indexOf(tag);
    if (at < 4)
        return 0;
    const qsizetype length = qFromBigEndian<quint32>(png.constData() + at - 4);
    return std::clamp(png.mid(at + tag.size(), length + 4 - tag.size()).toInt(), 0, limits::tilePixels);
}

/// The largest size whose grid holds every change between light and dark; 0 if that is 1 by accident.
int measuredTileSize(const Image &image) {
    std::vector<bool> columnEdges(size_t(image.width));
    int size = std::gcd(image.width, image.height);
    const auto differ = [](Pixel a, Pixel b) {
        return a != b && std::abs(brightness(a) - brightness(b)) > 24;
    };
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            if (x > 0 && differ(image.at(x, y), image.at(x - 1, y)))
                columnEdges[size_t(x)] = true;
            if (y % size != 0 && differ(image.at(x, y), image.at(x, y - 1)))
                size = std::gcd(size, y);
        }
    }
    for (int x = 0; x < image.width; ++x)
        if (columnEdges[size_t(x)])
            size = std::gcd(size, x);
    const bool edgesEverywhere = std::ranges::count(columnEdges, true) * 2 >= image.width - 1;
    const bool crisp = std::ranges::count_if(
                           image.pixels, [](Pixel pixel) { return std::abs(brightness(pixel) - 128) < 40; }) *
                           50 <
                       std::ssize(image.pixels);
    return size > 1 || (edgesEverywhere && crisp) ? size : 0;
}

int pictureTileSize(const Image &image, Input &input) {
    int size = input.options.number("tile");
    size = size ? size : statedTileSize(input.bytes);
    size = size ? size : measuredTileSize(image);
    if (size == 0)
        input.doubt(Tr::tr("The picture does not show its tile size."),
                    Tr::tr("Give the pixels of one tile with --option tile=N."));
    size = std::max(size, 1);
    if (size > std::min(image.width, image.height))
        throw Error(Tr::tr("The picture is smaller than one tile of %1 pixels.").arg(size));
    if (image.width % size || image.height % size)
        input.warn(
            Tr::tr("The picture, %1x%2, is no whole number of tiles of %3 pixels. The rest, at the right "
                   "and the bottom, was left out.")
                .arg(image.width)
                .arg(image.height)
                .arg(size));
    return size;
}

/// One pixel a tile: that of median brightness, which lines, signs and blurred edges do not move.
Image typicalPixels(Image image, int size, const Progress &progress) {
    if (size == 1)
        return image;
    Image result = filledImage(image.width / size, image.height / size, 0);
    for (int y = 0; y < result.height; ++y) {
        progress.report(double(y) / result.height);
        for (int x = 0; x < result.width; ++x) {
            std::vector<Pixel> pixels = cutOut(image, {x * size, y * size, size, size}).pixels;
            const auto middle = pixels.begin() + std::ssize(pixels) / 2;
            std::ranges::nth_element(pixels, middle, {}, brightness);
            result.at(x, y) = *middle;
        }
    }
    return result;
}

/// Empty if there are too many.
QMap<Pixel, qint64> flatColors(const Image &image) {
    QMap<Pixel, qint64> counts;
    for (const Pixel pixel : image.pixels)
        if (++counts[pixel] == 1 && counts.size() > mostFlatColors)
            return {};
    return counts;
}

QString guessColor(Pixel color, qint64 count, int threshold) {
    const Palette defaults;
    for (const Kind &kind : defaults.kinds())
        if (opaque(kind.color) == color)
            return kind.id;
    const int red = int(color >> 16 & 255);
    const int green = int(color >> 8 & 255);
    const int blue = int(color & 255);
    if (count == 1 && green > std::max(red, blue) + 60)
        return Marker::startType;
    if (count <= 4 && red > std::max(green, blue) + 100)
        return Marker::goalType;
    return brightness(color) < threshold ? "wall" : "floor";
}

} // namespace

Map readPngPicture(Input &input) {
    Image image = decodePng(input.bytes);
    for (Pixel &pixel : image.pixels)
        pixel = over(pixel, opaque(0xffffff));
    const int size = pictureTileSize(image, input);
    limits::checkedMapSize(image.width / size, image.height / size);
    image = typicalPixels(std::move(image), size, input.request.progress.part(0.2, 0.8));

    const auto [darkest, lightest] = std::ranges::minmax(image.pixels, {}, brightness);
    const int low = brightness(darkest);
    const int high = brightness(lightest);
    const int threshold = (low >= 128 || high < 128) && high - low > 90 ? (low + high) / 2 : 128;
    const auto isDark = [&](Pixel pixel) { return brightness(pixel) < threshold; };

    Legend legend(input);
    const QMap<Pixel, qint64> colors = flatColors(image);
    QMap<Pixel, Meaning> byColor;
    std::array<Meaning, 2> byDarkness;
    for (auto each = colors.begin(); each != colors.end() && colors.size() > 2; ++each)
        byColor[each.key()] =
            legend.resolve(colorText(each.key()), *each, guessColor(each.key(), *each, threshold),
                           {.color = each.key() & 0xffffff, .walkable = !isDark(each.key())});
    if (byColor.isEmpty()) {
        const qint64 dark = std::ranges::count_if(image.pixels, isDark);
        byDarkness = {legend.resolve("light", std::ssize(image.pixels) - dark, "floor", {.walkable = true}),
                      legend.resolve("dark", dark, "wall")};
    }
    return legend.finish(buildGrid(
        image.width, image.height, input.request.progress.part(0.8, 1), [&](int y, std::span<Tile> row) {
            for (int x = 0; x < image.width; ++x) {
                const Pixel pixel = image.at(x, y);
                const Meaning &meaning = byColor.isEmpty() ? byDarkness[isDark(pixel)] : byColor[pixel];
                row[size_t(x)] = meaning.tile;
                legend.place(meaning, {x, y});
            }
        }));
}

} // namespace warren

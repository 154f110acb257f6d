#include "formats/files.h"
#include "formats/io/input.h"
#include "formats/io/lines.h"
#include "formats/pictures/picture_files.h"
#include "model/grid_builder.h"
#include "model/input_limits.h"

namespace warren {
namespace {

/// Dark pixels are the shape. So are all opaque ones of a cut-out that has no dark ones.
TileGrid pictureShape(const QByteArray &bytes) {
    const Image image = decodePicture(bytes).image;
    const auto isOpaque = [](Pixel pixel) { return pixel >> 24 >= 128; };
    const auto isDark = [&](Pixel pixel) { return isOpaque(pixel) && brightness(pixel) < 128; };
    const bool byOutline =
        !std::ranges::all_of(image.pixels, isOpaque) && std::ranges::none_of(image.pixels, isDark);
    return buildGrid(image.width, image.height, {}, [&](int y, std::span<Tile> row) {
        for (int x = 0; x < image.width; ++x)
            row[size_t(x)] = byOutline ? isOpaque(image.at(x, y)) : isDark(image.at(x, y));
    });
}

/// Every glyph but space, '.' and '0' is the shape.
TileGrid textShape(const QByteArray &bytes) {
    const std::string_view text(bytes.constData(), size_t(bytes.size()));
    checkIsText(text);
    std::vector<Line> lines = splitLines(text);
    while (!lines.empty() && lines.back().text.empty())
        lines.pop_back();
    size_t width = 0;
    for (const Line &line : lines)
        width = std::max(width, codePoints(line.text.substr(0, size_t(8) * limits::mapSide)).size());
    return buildGrid(qint64(width), qint64(lines.size()), {}, [&](int y, std::span<Tile> row) {
        std::ranges::transform(codePoints(lines[size_t(y)].text), row.begin(), [](char32_t glyph) {
            return !QChar::isSpace(glyph) && glyph != U'.' && glyph != U'0';
        });
    });
}

} // namespace

Mask readMask(const QString &path) {
    const QByteArray bytes = readFileBytes(path);
    return within(path, [&] {
        Mask shape(isPicture(bytes) ? pictureShape(bytes) : textShape(withoutByteOrderMark(bytes)));
        if (shape.isEmpty())
            throw Error(Tr::tr("The shape is empty. Draw it in black in a PNG, or with # in text."));
        return shape;
    });
}

} // namespace warren

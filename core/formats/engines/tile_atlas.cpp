#include "formats/engines/tile_atlas.h"

#include "formats/io/art_options.h"
#include "model/parallel.h"
#include "render/png_codec.h"

namespace warren {

QList<Parameter> atlasOptions() {
    return {tileOption(0), skinOption(),
            booleanOption("empty", false, Tr::tr("Empty cells"),
                          Tr::tr("Leave the cells of the kind 'nothing' empty, without art or collision."))};
}

TileAtlas::TileAtlas(const Map &map, const Output &out)
    : m_map(reskinned(map, out.options)), m_progress(out.progress.part(0.3, 1)),
      m_renderer(m_map.palette, m_map.skin, warren::tilePixels(m_map, out.options)),
      m_numbers(size_t(m_renderer.lookCount())) {
    forEachBand(out.progress.part(0, 0.3), [&](int, const std::vector<Look> &looks) {
        for (const Look look : looks)
            m_numbers[look] = 1;
    });
    for (int each = 0; each < m_renderer.lookCount(); ++each) {
        const auto look = Look(each);
        const Tile kind = m_renderer.kindOf(look);
        if (!m_numbers[look] && look > 0 && m_renderer.kindOf(look - 1) == kind)
            continue;
        m_looks.push_back(look);
        m_numbers[look] = kind == tile::Nothing && out.options.flag("empty") ? 0 : std::uint16_t(count());
    }
    while (m_columns * m_columns < count())
        ++m_columns;
    if (const QSize size = imageSize(); qint64(size.width()) * size.height() > limits::imagePixels)
        throw Error(
            Tr::tr(
                "The tileset would be %1x%2: the limit of the image size is %3 pixels. Give a smaller tile size.")
                .arg(size.width())
                .arg(size.height())
                .arg(limits::imagePixels));
}

Image TileAtlas::image() const {
    const int size = tilePixels();
    Image image = filledImage(imageSize().width(), imageSize().height(), 0);
    for (int tile = 0; tile < count(); ++tile) {
        const Image &picture = m_renderer.picture(m_looks[size_t(tile)]);
        const QPoint at = corner(tile);
        for (int y = -margin; y < size + margin; ++y)
            for (int x = -margin; x < size + margin; ++x)
                image.at(at.x() + x, at.y() + y) =
                    picture.at(std::clamp(x, 0, size - 1), std::clamp(y, 0, size - 1));
    }
    return image;
}

void TileAtlas::forEachBand(const Progress &progress,
                            const std::function<void(int, std::vector<Look> &)> &visit) const {
    constexpr int bandRows = 32;
    std::array<std::vector<Look>, 16> bands;
    for (int top = 0; top < m_map.height(); top += bandRows * int(bands.size())) {
        progress.report(double(top) / m_map.height());
        const int count = std::min(int(bands.size()), (m_map.height() - top + bandRows - 1) / bandRows);
        parallelFor(count, [&](int band) {
            const QRect area(0, top + band * bandRows, m_map.width(), bandRows);
            bands[size_t(band)] = m_renderer.looks(m_map.tiles, area & m_map.rect());
        });
        for (int band = 0; band < count; ++band)
            visit(top + band * bandRows, bands[size_t(band)]);
    }
}

void TileAtlas::forEachRow(const std::function<void(int, Row)> &visit) const {
    const auto width = size_t(m_map.width());
    forEachBand(m_progress, [&](int top, std::vector<Look> &looks) {
        for (Look &look : looks)
            look = m_numbers[look];
        for (size_t y = 0; y * width < looks.size(); ++y)
            visit(top + int(y), Row(looks).subspan(y * width, width));
    });
}

} // namespace warren

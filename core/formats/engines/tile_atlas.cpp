#include "formats/engines/tile_atlas.h"

#include "base/parallel.h"
#include "formats/io/art_options.h"
#include "render/png_codec.h"

#include <numeric>

namespace warren {
namespace {

/// Graphics cards load no longer texture.
constexpr int longestAtlasSide = 16384;

int sideOfSquareFor(qsizetype tiles) {
    int side = 1;
    while (side * side < tiles)
        ++side;
    return side;
}

bool isPastPixelLimit(QSize size) {
    return qint64(size.width()) * size.height() > limits::imagePixels;
}

} // namespace

List<Parameter> atlasOptions() {
    return {tileOption(0), skinOption(),
            booleanOption("empty", false, Tr::tr("Empty cells"),
                          Tr::tr("Leave the cells of the kind 'nothing' empty, without art or collision."))};
}

TileAtlas::TileAtlas(const Map &map, Output &out, int side)
    : m_map(reskinned(map, out.options)), m_progress(out.progress),
      m_renderer(m_map.palette, m_map.skin, side > 0 ? side : warren::tilePixels(m_map, out.options)),
      m_looks(size_t(m_renderer.lookCount())), m_numbers(m_looks.size()) {
    if (side == 0 && !m_map.art.layers.isEmpty())
        m_stretch = double(m_map.art.cellSize.height()) / m_map.art.cellSize.width();
    std::iota(m_looks.begin(), m_looks.end(), Look(0));
    // The default kinds set the width, so that other kinds only add rows.
    m_columns = sideOfSquareFor(std::ranges::count_if(
        m_looks, [&](Look look) { return m_renderer.kindOf(look) < tile::DefaultCount; }));
    if (isPastPixelLimit(imageSize()) || imageSize().height() > longestAtlasSide) {
        keepOnlyShownLooks(out.progress.part(0, 0.3));
        m_progress = out.progress.part(0.3, 1);
        out.warn(Tr::tr(
            "A tileset with every picture of every kind would be too large, so it holds those that the map shows, and their numbers can change when the map does. A smaller tile size or the flat skin keeps them."));
    }
    const bool leavesEmpty = out.options.flag("empty");
    for (int tile = 0; tile < count(); ++tile)
        if (const Look look = m_looks[size_t(tile)]; !leavesEmpty || m_renderer.kindOf(look) != tile::Nothing)
            m_numbers[look] = std::uint16_t(tile + 1);
    if (const QSize size = imageSize(); isPastPixelLimit(size))
        throw Error(
            Tr::tr(
                "The tileset would be %1x%2: the limit of the image size is %3 pixels. Give a smaller tile size.")
                .arg(size.width())
                .arg(size.height())
                .arg(limits::imagePixels));
}

void TileAtlas::keepOnlyShownLooks(const Progress &progress) {
    std::vector<char> isShown(m_looks.size());
    forEachBand(progress, [&](int, const std::vector<Look> &looks) {
        for (const Look look : looks)
            isShown[look] = 1;
    });
    std::erase_if(m_looks, [&](Look look) {
        const bool isFirstOfKind = look == 0 || m_renderer.kindOf(look - 1) != m_renderer.kindOf(look);
        return !isShown[look] && !isFirstOfKind;
    });
    m_columns = sideOfSquareFor(count());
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

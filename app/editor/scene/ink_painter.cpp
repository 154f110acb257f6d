#include "editor/scene/ink_painter.h"

#include <QPainter>

namespace warren::editor {
namespace {

using Pattern = Ink::Pattern;

/// Below this a pattern is only noise.
constexpr int smallestPattern = 5;

} // namespace

QImage inkImage(Ink ink, Tile value, int side) {
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    const QColor color = QColor::fromRgba(ink.color);
    const bool plain = ink.pattern == Pattern::Solid || side < smallestPattern;
    image.fill(plain ? color : Qt::transparent);
    if (plain)
        return image;
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(side / 2.0, side / 2.0);
    painter.scale(side, side);
    const auto usePen = [&](double width) {
        painter.setPen(QPen(color, std::max(width, 1.0 / side), Qt::SolidLine, Qt::RoundCap, Qt::MiterJoin));
    };
    painter.setPen(Qt::NoPen);
    switch (ink.pattern) {
    case Pattern::Hatch:
        usePen(0.07);
        for (double shift = -1; shift <= 1; shift += side < 14 ? 1 : 0.5)
            painter.drawLine(QLineF(shift - 1, 1, shift + 1, -1));
        break;
    case Pattern::Frame:
        usePen(0.16);
        painter.drawRect(QRectF(-0.3, -0.3, 0.6, 0.6));
        break;
    case Pattern::Dot:
        painter.setBrush(color);
        painter.drawEllipse(QPointF(), 0.25, 0.25);
        break;
    case Pattern::Diamond:
        painter.setBrush(color);
        painter.drawPolygon(QPolygonF({{-0.42, 0}, {0, -0.42}, {0.42, 0}, {0, 0.42}}));
        break;
    case Pattern::Cross:
        usePen(0.18);
        painter.drawLines({QLineF(-0.27, -0.27, 0.27, 0.27), QLineF(-0.27, 0.27, 0.27, -0.27)});
        break;
    case Pattern::Links:
    case Pattern::ThinLinks: {
        // A width of the side's parity keeps straight lines on whole pixels.
        const int width = std::max(ink.pattern == Pattern::Links ? side / 4 : side / 10, 1);
        usePen(double(width + (side - width) % 2) / side);
        for (int bit = 0; bit < 8; ++bit)
            if (value >> bit & 1)
                painter.drawLine(QLineF({}, linkSteps[bit]));
        break;
    }
    case Pattern::Solid:
        break;
    }
    return image;
}

const Pixel *InkPainter::sprite(Ink ink, Tile value) {
    QImage &image = m_sprites[quint64(ink.color) << 16 | quint64(ink.pattern) << 8 | value];
    if (image.isNull())
        image = inkImage(ink, value, m_side);
    return reinterpret_cast<const Pixel *>(image.constBits());
}

void InkPainter::draw(const Surface &surface, const InkGrid &grid) {
    const int side = surface.view.cell();
    if (std::exchange(m_side, side) != side)
        m_sprites.clear();
    TileTable<Pixel> colors;
    std::ranges::transform(grid.inks, colors.begin(), [](Ink ink) { return qPremultiply(ink.color); });
    TileTable<const Pixel *> sprites{};
    std::vector<Pixel> line(size_t(Chunk::side) * side);

    grid.values.forEachChunk(surface.view.tilesIn(surface.size), [&](int column, int row, const QRect &part) {
        const Chunk &chunk = grid.values.chunk(column, row);
        if (chunk.uniform() && colors[*chunk.uniform()] == 0)
            return;
        const QRect place = surface.view.pixelsOf(part), shown = place & surface.rect();
        bool isBlank = false;
        for (int y = shown.top(); y <= shown.bottom(); ++y) {
            const int within = (y - place.top()) % side;
            const std::span values(chunk.row(part.top() % Chunk::side + (y - place.top()) / side) +
                                       part.left() % Chunk::side,
                                   part.width());
            const bool isNewRow = within == 0 || y == shown.top();
            if (isNewRow)
                isBlank = std::ranges::none_of(values, [&](Tile value) { return colors[value] != 0; });
            if (isBlank)
                continue;
            // The row is put together first, so that one vectorised loop blends it.
            Pixel *to = line.data();
            if (side >= smallestPattern) {
                for (const Tile value : values) {
                    if (!sprites[value])
                        sprites[value] = sprite(grid.inks[value], value);
                    to = std::copy_n(sprites[value] + within * side, side, to);
                }
            } else if (isNewRow) {
                for (const Tile value : values)
                    for (int i = 0; i < side; ++i)
                        *to++ = colors[value];
            }
            const Pixel *in = line.data() + shown.left() - place.left();
            Pixel *out = surface.at(shown.left(), y);
            for (int x = 0, width = shown.width(); x < width; ++x)
                out[x] = blended(in[x], out[x]);
        }
    });
}

} // namespace warren::editor

#include "render/art_renderer.h"

#include "model/input_limits.h"

#include <cmath>
#include <cstring>

namespace warren {
namespace {

/// Each channel times `factor` / 255, rounded.
Pixel timesShare(Pixel pixel, std::uint32_t factor) {
    const auto pair = [factor](std::uint32_t channels) {
        channels = channels * factor + 0x800080;
        return (channels + (channels >> 8 & 0xff00ff)) >> 8 & 0xff00ff;
    };
    return pair(pixel & 0xff00ff) | pair(pixel >> 8 & 0xff00ff) << 8;
}

void layRow(Pixel *to, const Pixel *from, int count) {
    for (int x = 0; x < count; ++x)
        to[x] = from[x] + timesShare(to[x], 255 - (from[x] >> 24));
}

ArtLayer withoutCells(ArtLayer layer) {
    layer.cells = {};
    return layer;
}

} // namespace

void ArtRenderer::prepare(const Map &map, int tilePixels) {
    const Art &art = map.art;
    if (!m_images || m_images->tilesets() != art.tilesets || m_cellSize != art.cellSize) {
        m_images = std::make_shared<ArtImages>(art.tilesets);
        m_cellSize = art.cellSize;
        m_layers.clear();
        m_overhang = 0;
        m_isAnimated = hasAnimation(art);
        for (int index = 0; index < art.tilesets.size(); ++index) {
            const ArtTileset &tileset = art.tilesets[index];
            const int excess =
                m_images->longestSide(index) - std::min(m_cellSize.width(), m_cellSize.height());
            m_overhang = std::max(m_overhang, std::max(excess, 0) + tileset.offset.manhattanLength());
        }
    }
    if (m_palette != map.palette || m_origin != art.origin ||
        !std::ranges::equal(m_layers, art.layers, {}, &ReadyLayer::settings, withoutCells)) {
        m_palette = map.palette;
        m_origin = art.origin;
        m_colors.reset();
        m_layers.clear();
        for (const ArtLayer &layer : art.layers)
            m_layers.push_back({withoutCells(layer), LayerRules(layer, map.palette, art.origin)});
    }
    if (std::exchange(m_tilePixels, tilePixels) != tilePixels)
        for (ReadyLayer &layer : m_layers)
            layer.sprites.clear();
}

QPoint ArtRenderer::inPixels(Point artPixels) const {
    constexpr double farthest = 1 << 28;
    const auto scaled = [&](int pixels, int cell) {
        return int(std::lround(std::clamp(double(pixels) * m_tilePixels / cell, -farthest, farthest)));
    };
    return {scaled(artPixels.x(), m_cellSize.width()), scaled(artPixels.y(), m_cellSize.height())};
}

ArtRenderer::Sprite ArtRenderer::spriteOf(ArtTile tile, int opacity, std::uint32_t tint) const {
    const Image picture = m_images->picture(tile);
    const ArtTileset &tileset = m_images->tilesets()[tile.tileset()];
    const QPoint size = inPixels(tileset.fitsCells ? Point(m_cellSize.width(), m_cellSize.height())
                                                   : Point(picture.width, picture.height));
    if (picture.pixels.empty() || size.x() < 1 || size.y() < 1 ||
        qint64(size.x()) * size.y() > limits::tilesetPixels)
        return {};
    Sprite sprite{scaled(picture, size.x(), size.y()),
                  inPixels(tileset.offset) + QPoint(0, m_tilePixels - size.y())};
    for (Pixel &pixel : sprite.image.pixels) {
        pixel = tinted(pixel, tint);
        pixel = timesShare(opaque(pixel), ((pixel >> 24) * std::uint32_t(opacity) + 127) / 255);
    }
    sprite.isOpaque =
        std::ranges::all_of(sprite.image.pixels, [](Pixel pixel) { return pixel >> 24 == 255; });
    return sprite;
}

void ArtRenderer::drawLayer(const Map &map, int index, const QRect &area, Pixel *out, qsizetype stride,
                            std::int64_t milliseconds) {
    const ArtLayer &layer = map.art.layers[index];
    ReadyLayer &ready = m_layers[size_t(index)];
    int overhang = m_overhang;
    for (const ArtRule &rule : layer.rules)
        overhang = std::max(overhang, m_overhang + rule.shift.manhattanLength());
    const QPoint offset = inPixels(layer.offset + layer.group.offset), reach = inPixels({overhang, overhang});
    const QRect reached = area.translated(-offset).adjusted(-reach.x(), -reach.y(), reach.x(), reach.y());
    const auto cellOf = [&](QPoint pixel) {
        return Point(flooredQuotient(pixel.x(), m_tilePixels), flooredQuotient(pixel.y(), m_tilePixels));
    };

    forEachArtBand(
        Rect(cellOf(reached.topLeft()), cellOf(reached.bottomRight())) & map.rect(), [&](const Rect &band) {
            for (const DrawnTile &drawn : ready.rules.draw(map.tiles, layer.cells, band)) {
                const ArtTile tile = m_isAnimated ? m_images->frameOf(drawn.tile, milliseconds) : drawn.tile;
                const auto opacity = qRound(255 * layer.opacity * layer.group.opacity *
                                            (drawn.rule < 0 ? 1 : layer.rules[drawn.rule].opacity));
                const auto [entry, isNew] =
                    ready.sprites.try_emplace(tile.bits() | std::uint64_t(opacity) << 32);
                if (isNew)
                    entry->second = spriteOf(tile, opacity, layer.tint);
                const Sprite &sprite = entry->second;
                const QPoint corner = QPoint(drawn.cell * m_tilePixels) + offset + sprite.corner +
                                      (drawn.shift == Point() ? QPoint() : inPixels(drawn.shift));
                const Rect shown = Rect(corner, Size(sprite.image.width, sprite.image.height)) & area;
                for (int y = shown.top(); y <= shown.bottom(); ++y) {
                    Pixel *to = out + (y - area.top()) * stride + shown.left() - area.left();
                    const Pixel *from = &sprite.image.at(shown.left() - corner.x(), y - corner.y());
                    if (sprite.isOpaque)
                        std::memcpy(to, from, size_t(shown.width()) * sizeof(Pixel));
                    else
                        layRow(to, from, shown.width());
                }
            }
        });
}

void ArtRenderer::drawLayers(const Map &map, int tilePixels, const QRect &area, Pixel *out, qsizetype stride,
                             std::int64_t milliseconds) {
    prepare(map, tilePixels);
    for (int index = 0; index < map.art.layers.size(); ++index)
        if (map.art.layers[index].shows())
            drawLayer(map, index, area, out, stride, milliseconds);
}

void ArtRenderer::draw(const Map &map, const TileRenderer &skin, const QRect &area, Pixel *out,
                       qsizetype stride, std::int64_t milliseconds) {
    const bool showsSkin = needsSkin(map.art);
    if (showsSkin)
        skin.draw(map.tiles, area, out, stride);
    for (int y = 0; y < area.height() && !showsSkin; ++y)
        std::fill_n(out + y * stride, area.width(), opaque(skin.colors()[tile::Nothing]));
    drawLayers(map, skin.tilePixels(), area, out, stride, milliseconds);
}

TileTable<Pixel> ArtRenderer::colors(const Map &map, const TileTable<Pixel> &usual) {
    prepare(map, m_tilePixels);
    if (m_colors && m_colors->first == usual)
        return m_colors->second;
    constexpr int side = 6, tilePixels = 4;
    Map patch(TileGrid({side, side}), map.palette);
    patch.art = map.art;
    for (ArtLayer &layer : patch.art.layers)
        layer.cells = ArtCells(patch.size());
    TileTable<Pixel> colors = usual;
    Image image = filledImage(side * tilePixels, side * tilePixels, 0);
    for (int kind = 0; kind < map.palette.size(); ++kind) {
        patch.tiles = TileGrid(patch.size(), Tile(kind));
        std::ranges::fill(image.pixels, opaque(usual[kind]));
        drawLayers(patch, tilePixels, image.rect(), image.pixels.data(), image.width, 0);
        colors[kind] = scaled(image, 1, 1).pixels.front();
    }
    m_colors = {usual, colors};
    return colors;
}

} // namespace warren

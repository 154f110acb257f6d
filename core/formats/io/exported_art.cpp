#include "formats/io/exported_art.h"

#include "art/flat_layers.h"
#include "formats/io/art_options.h"
#include "formats/tiled/whole/unshown_pictures.h"

namespace warren {

ExportedArt::ExportedArt(const Map &map, Output &out)
    : m_art(exportsArtLayers(map, out) ? map.art : Art()), m_images(m_art.tilesets),
      m_progress(out.progress) {
    warnOfUnshownPictures(m_art, out);
    for (const ArtLayer &layer : std::as_const(m_art.layers)) {
        for (int number = 0; const FlatLayer &flat : flatLayers(map, layer, m_progress.quiet())) {
            Layer exported{++number == 1 ? layer.name : Text(layer.name + ' ' + std::to_string(number)),
                           layer.shows(),
                           layer.opacity * layer.group.opacity * flat.opacity,
                           layer.offset + layer.group.offset + flat.shift,
                           layer.tint,
                           flat.cells};
            exported.cells.replaceTiles([&](ArtTile tile) {
                const auto [entry, isNew] = m_places.try_emplace(tile);
                if (isNew) {
                    const Size size = frames(tile).first().picture.rect().size();
                    entry->second = {tilesets()[tile.tileset()].offset +
                                         Point(0, cellSize().height() - size.height()),
                                     size};
                }
                return entry->second.isEmpty() ? ArtTile() : *exported.tiles.insert(tile).first;
            });
            m_tiles.insert(exported.tiles.begin(), exported.tiles.end());
            m_layers << exported;
        }
    }
}

void ExportedArt::forEachTile(const Layer &layer, const std::function<void(Point, ArtTile)> &visit) const {
    forEachArtBand(layer.cells.origins.rect(), [&](const Rect &band) {
        m_progress.throwIfCancelled();
        for (int index = 0; const ArtTile tile : layer.cells.read(band)) {
            if (!tile.isEmpty())
                visit(band.topLeft() + Point(index % band.width(), index / band.width()), tile);
            ++index;
        }
    });
}

QList<ExportedArt::Frame> ExportedArt::frames(ArtTile tile) const {
    const SpecialTile *special = m_images.special(tile);
    QList<Frame> frames;
    for (const AnimationFrame &frame :
         special && !special->frames.isEmpty() ? special->frames : List<AnimationFrame>{{tile.id()}}) {
        const Image picture = m_images.picture({tile.tileset(), frame.id, tile.flips()});
        const Size size = !frames.isEmpty()                      ? Size(frames.first().picture.rect().size())
                          : tilesets()[tile.tileset()].fitsCells ? cellSize()
                                                                 : Size(picture.width, picture.height);
        if (!picture.pixels.empty())
            frames << Frame{scaled(picture, size.width(), size.height()), frame.milliseconds};
    }
    return frames.isEmpty() ? QList<Frame>{{}} : frames;
}

Rect ExportedArt::place(ArtTile tile) const {
    return m_places.at(tile);
}

bool ExportedArt::isInSheet(ArtTile tile) const {
    const ArtTileset &tileset = tilesets()[tile.tileset()];
    return !m_images.special(tile) && (!tileset.fitsCells || tileset.tileSize == cellSize());
}

} // namespace warren

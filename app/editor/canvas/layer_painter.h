#pragma once

#include "editor/canvas/scene.h"
#include "editor/canvas/surface.h"

#include <QHash>
#include <QImage>

namespace warren::editor {

/// One tile of an ink, premultiplied. `value` matters to links only.
QImage inkImage(Ink ink, Tile value, int side);

/// Draws layers at a pixel or more a tile.
class LayerPainter {
public:
    void draw(const Surface &surface, const Layer &layer);

private:
    const Pixel *sprite(Ink ink, Tile value);

    int m_side = 0;
    QHash<quint64, QImage> m_sprites;
};

} // namespace warren::editor

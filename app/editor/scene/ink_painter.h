#pragma once

#include "editor/scene/scene.h"
#include "editor/scene/surface.h"

#include <QHash>
#include <QImage>

namespace warren::editor {

/// One tile of an ink, premultiplied. `value` matters to links only.
QImage inkImage(Ink ink, Tile value, int side);

/// Draws ink grids at a pixel or more a tile.
class InkPainter {
public:
    void draw(const Surface &surface, const InkGrid &grid);

private:
    const Pixel *sprite(Ink ink, Tile value);

    int m_side = 0;
    QHash<quint64, QImage> m_sprites;
};

} // namespace warren::editor

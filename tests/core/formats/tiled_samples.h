#pragma once

#include "fixtures.h"

namespace warren::test {

/// A file of tests/core/formats/tiled.
inline QString tiledSample(const QString &name) {
    return WARREN_SOURCE_DIR "/tests/core/formats/tiled/" + name;
}

/// A map with tiles of 16 pixels.
inline QByteArray tmxOf(Size size, const QByteArray &content) {
    return QString("<map orientation='orthogonal' width='%1' height='%2' tilewidth='16' tileheight='16'>")
               .arg(size.width())
               .arg(size.height())
               .toUtf8() +
           content + "</map>";
}

inline QByteArray tmxLayer(const QByteArray &attributes, const QByteArray &cells) {
    return "<layer " + attributes + "><data encoding='csv'>" + cells + "</data></layer>";
}

/// '.' for each tile that can be walked on and '#' for the others, with a space between rows.
inline QString solidsOf(const Map &map) {
    QStringList rows(map.height());
    for (int y = 0; y < map.height(); ++y)
        for (int x = 0; x < map.width(); ++x)
            rows[y] += map.palette[map.tiles.at({x, y})].walkable ? u'.' : u'#';
    return rows.join(u' ');
}

} // namespace warren::test

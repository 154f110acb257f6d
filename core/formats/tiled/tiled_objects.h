#pragma once

#include "formats/tiled/tiled_layers.h"
#include "formats/tiled/tiled_tilesets.h"

#include <QPointF>

namespace warren {

/// An object with all that it has from its template and its tile, where Tiled draws it.
struct TiledObject {
    enum class Shape { Point, Line, Area };

    /// Its `type` and `properties` include what it inherits.
    QJsonObject fields;
    Shape shape = Shape::Area;
    /// In pixels of the map.
    QList<QPointF> outline = {};
    /// Its tile, or a property of its own, says that it blocks the way.
    bool collides = false;

    /// The middle of a line, or a point in the middle of an area and within it.
    QPointF centre() const;
    /// Where an area's outline crosses this height, from left to right. Each pair bounds a part of it.
    QList<double> crossings(double y) const;
};

class TiledObjects {
public:
    /// `tileSize` is the map's.
    TiledObjects(const TiledFile &map, const TiledTilesets &tilesets, QSizeF tileSize, TiledFiles &files,
                 Input &input);

    /// A missing template gets a warning, once.
    TiledObject resolve(const QJsonObject &object, const TiledLayer &layer);

private:
    struct Template {
        QJsonObject object = {};
        TiledTile tile = {};
    };

    Template loadTemplate(const QString &path);
    void countInherited(const QJsonObject &source);

    QDir m_folder;
    const TiledTilesets &m_tilesets;
    QSizeF m_tileSize;
    TiledFiles &m_files;
    Input &m_input;
    QHash<QString, Template> m_templates;
    qint64 m_inheritedBytes = 0;
};

} // namespace warren

#pragma once

#include "formats/tiled/tiled_objects.h"
#include "model/map.h"

namespace warren {

/// What makes typed markers of a Tiled map's objects.
struct ObjectTyping {
    /// For each of the map's last markers, its object.
    QList<TiledObject> objects = {};
    /// The lines that the fields of the type Path refer to, by their ids.
    QHash<qint64, TiledObject> paths = {};
    QSizeF cell = {};
    /// The cell of the file at which the map's top-left tile lies.
    Point corner = {};
};

/// Gives the map the types that Warren wrote into the file `root`, and those that its objects' typed
/// properties suggest. Rectangles become areas, and links to objects become references.
Map withObjectsTyped(Map map, const QJsonObject &root, const ObjectTyping &typing, Input &input);

} // namespace warren

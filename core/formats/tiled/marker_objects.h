// Markers as Tiled's objects, with typed properties.
#pragma once

#include "formats/io/xml_element.h"
#include "model/world.h"
#include "native/json_writer.h"

#include <QPointF>
#include <QSizeF>

namespace warren {

/// The map's property that holds the types of its markers, so that they come back whole.
inline const QString tiledTypesProperty = "warren_marker_types";
/// The class of the polyline that a field of the type Path refers to.
inline const QString tiledPathClass = "warren_path";

struct TiledProperty {
    Text name;
    /// Such as "int".
    Text type;
    JsonText value;
};

/// Of text, whole numbers and booleans.
List<TiledProperty> tiledPropertiesOf(const JsonPairs &pairs);
XmlElement tiledPropertiesElement(const List<TiledProperty> &properties);

struct MarkerObject {
    /// Its id, name, type, place and size.
    JsonPairs fields;
    List<TiledProperty> properties = {};
    bool isPoint = false;
    /// Of a polyline, from its place.
    QList<QPointF> points = {};

    XmlElement element() const;
};

class MarkerObjects {
public:
    /// The markers must have their ids. `corner` is the cell at which the map's top-left tile lies.
    MarkerObjects(const Map &map, QSizeF cell, Point corner = {});
    Q_DISABLE_COPY_MOVE(MarkerObjects)

    MarkerObject objectOf(const Marker &marker) const;
    /// A polyline for each path that has points.
    const QList<MarkerObject> &paths() const { return m_paths; }
    /// The markers, and then those.
    QList<MarkerObject> all() const;
    qint64 nextId() const { return m_nextId; }
    /// Empty where the map has no types.
    List<TiledProperty> mapProperties() const;

private:
    TiledProperty propertyOf(const Marker &marker, const Text &key, const Text &value) const;
    QPointF pixelOf(Point tile, double within) const;

    const World m_world;
    const Map &m_map;
    const Links m_links;
    QSizeF m_cell;
    Point m_corner;
    qint64 m_nextId;
    QList<MarkerObject> m_paths;
    /// By the number of a marker and the key of a field.
    std::map<std::pair<int, Text>, qint64> m_pathIds;
};

} // namespace warren

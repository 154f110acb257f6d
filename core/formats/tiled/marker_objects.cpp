#include "formats/tiled/marker_objects.h"

#include "formats/tiled/tiled_export.h"
#include "native/marker_type_json.h"

namespace warren {

List<TiledProperty> tiledPropertiesOf(const JsonPairs &pairs) {
    List<TiledProperty> properties;
    for (const auto &[name, value] : pairs)
        properties << TiledProperty{name,
                                    value.isBoolean() ? "bool"
                                    : value.isText()  ? "string"
                                                      : "int",
                                    value};
    return properties;
}

XmlElement tiledPropertiesElement(const List<TiledProperty> &properties) {
    XmlElement element{"properties"};
    for (const auto &[name, type, value] : properties)
        element.children << XmlElement{"property",
                                       {{"name", name}, {"type", type}, {"value", value.plain()}}};
    return element;
}

XmlElement MarkerObject::element() const {
    XmlElement object{"object", tiledAttributes(fields)};
    if (!properties.isEmpty())
        object.children << tiledPropertiesElement(properties);
    QStringList pairs;
    for (const QPointF point : points)
        pairs << Text(realText(point.x()) + ',' + realText(point.y()));
    if (isPoint)
        object.children << XmlElement{"point"};
    else if (!points.isEmpty())
        object.children << XmlElement{"polyline", {{"points", pairs.join(u' ')}}};
    return object;
}

MarkerObjects::MarkerObjects(const Map &map, QSizeF cell, Point corner)
    : m_world(loneWorld(map)), m_map(m_world.levels[0].map), m_links(m_world), m_cell(cell), m_corner(corner),
      m_nextId(qint64(map.ledger.lastNumber) + 1) {
    for (const Marker &marker : map.markers) {
        const MarkerType *type = map.typeOf(marker);
        for (const Parameter &field : type ? type->fields : List<Parameter>()) {
            const auto steps = field.type == Parameter::Type::Path
                                   ? parsePath(marker.properties.value(field.key, field.defaultValue))
                                   : std::nullopt;
            if (!steps || steps->isEmpty())
                continue;
            const QPointF from = pixelOf(marker.position, 0.5);
            // It starts at the marker, so that a path of one point is a line too.
            MarkerObject line{.fields = {{"id", m_nextId},
                                         {"name", field.key},
                                         {"type", tiledPathClass},
                                         {"x", from.x()},
                                         {"y", from.y()}},
                              .points = {{}}};
            for (const Point step : *steps)
                line.points << pixelOf(marker.position + step, 0.5) - from;
            m_pathIds[{marker.id.number, field.key}] = m_nextId++;
            m_paths << line;
        }
    }
}

QPointF MarkerObjects::pixelOf(Point tile, double within) const {
    const Point cell = tile + m_corner;
    return {(cell.x() + within) * m_cell.width(), (cell.y() + within) * m_cell.height()};
}

TiledProperty MarkerObjects::propertyOf(const Marker &marker, const Text &key, const Text &value) const {
    const std::optional<Parameter> field = fieldOf(m_map, marker, key);
    switch (field && field->spelling(value) ? field->type : Parameter::Type::Text) {
    case Parameter::Type::Integer:
        return {key, "int", typedJson(*field, value)};
    case Parameter::Type::Real:
        return {key, "float", typedJson(*field, value)};
    case Parameter::Type::Boolean:
        return {key, "bool", typedJson(*field, value)};
    case Parameter::Type::Color:
        return {key, "color", Text("#ff" + field->spelling(value)->substr(1))};
    case Parameter::Type::Path: {
        const auto line = m_pathIds.find({marker.id.number, key});
        return {key, "object", line == m_pathIds.end() ? 0 : line->second};
    }
    case Parameter::Type::Reference:
        // Tiled has no link to an object of another map.
        if (const auto target = Link::parse(value).level.isEmpty() ? m_links.find(value, 0) : std::nullopt;
            target || value.isEmpty())
            return {key, "object", target ? m_links[*target].id.number : 0};
        [[fallthrough]];
    default:
        return {key, "string", value};
    }
}

MarkerObject MarkerObjects::objectOf(const Marker &marker) const {
    const bool isPoint = marker.span == Size(1, 1) && !m_map.isArea(marker);
    const QPointF place = pixelOf(marker.position, isPoint ? 0.5 : 0);
    MarkerObject object{.fields = {{"id", marker.id.number},
                                   {"name", marker.name},
                                   {"type", marker.type},
                                   {"x", place.x()},
                                   {"y", place.y()}},
                        .isPoint = isPoint};
    if (!isPoint)
        object.fields += JsonPairs{{"width", marker.span.width() * m_cell.width()},
                                   {"height", marker.span.height() * m_cell.height()}};
    for (const auto &[key, value] : m_map.valuesOf(marker))
        object.properties << propertyOf(marker, key, value);
    return object;
}

QList<MarkerObject> MarkerObjects::all() const {
    QList<MarkerObject> objects;
    for (const Marker &marker : m_map.markers)
        objects << objectOf(marker);
    return objects + m_paths;
}

List<TiledProperty> MarkerObjects::mapProperties() const {
    if (m_map.markerTypes.isEmpty())
        return {};
    return {{tiledTypesProperty, "string", markerTypesText(m_map.markerTypes)}};
}

} // namespace warren

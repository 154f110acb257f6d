#include "formats/tiled/object_types.h"

#include "editing/markers.h"
#include "formats/tiled/marker_objects.h"
#include "model/input_limits.h"
#include "native/marker_type_json.h"
#include "render/skin.h"

#include <cmath>

namespace warren {
namespace {

Parameter::Type fieldTypeOf(const QJsonObject &property) {
    using Is = Parameter::Type;
    static const QHash<QString, Is> types{{"int", Is::Integer},
                                          {"float", Is::Real},
                                          {"bool", Is::Boolean},
                                          {"color", Is::Color},
                                          {"object", Is::Reference}};
    const Is type = types.value(property["type"].toString(), Is::Text);
    const QString value = plainText(property["value"]);
    // Warren's colours are opaque.
    if (type == Is::Color)
        return parseColor(value) || (value.size() == 9 && value.startsWith("#ff", Qt::CaseInsensitive))
                   ? type
                   : Is::Text;
    return makeField({}, type).spelling(value) ? type : Is::Text;
}

/// The cells whose middles lie in an upright rectangle. Empty for any other object.
Rect cellsOfBox(const TiledObject &object, const ObjectTyping &typing, const Rect &bounds) {
    if (object.shape != TiledObject::Shape::Area || object.outline.size() != 4 ||
        tiledNumber(object.fields, "rotation") != 0 ||
        std::ranges::any_of(QStringList{"gid", "polygon", "text"},
                            [&](const QString &key) { return object.fields.contains(key); }))
        return {};
    const auto cellOf = [&](QPointF pixel) {
        const auto along = [](double cells) { return int(std::lround(std::clamp(cells, -1e9, 1e9))); };
        return Point(along(pixel.x() / typing.cell.width()), along(pixel.y() / typing.cell.height())) -
               typing.corner;
    };
    return Rect(cellOf(object.outline[0]), cellOf(object.outline[2]) - Point(1, 1)) & bounds;
}

class ObjectTyper {
public:
    ObjectTyper(Map map, const ObjectTyping &typing)
        : m_map(std::move(map)), m_typing(typing), m_first(m_map.markers.size() - typing.objects.size()) {
        for (qsizetype index = 0; index < typing.objects.size(); ++index)
            m_byId.insert(tiledInteger(typing.objects[index].fields, "id"), m_first + index);
    }

    Map typed(const List<MarkerType> &stated) {
        m_map.markerTypes = stated;
        m_statesTypes = !stated.isEmpty();
        for (qsizetype index = 0; index < m_typing.objects.size(); ++index)
            if (!findType(stated, m_map.markers.at(m_first + index).type))
                suggestType(m_map.markers.at(m_first + index), m_typing.objects[index]);
        m_map.markerTypes.removeIf([&](const MarkerType &type) {
            return !findType(stated, type.id) && std::ranges::count(type.fields, Parameter::Type::Text,
                                                                    &Parameter::type) == type.fields.size();
        });
        for (qsizetype index = 0; index < m_typing.objects.size(); ++index)
            typeMarker(m_first + index, m_typing.objects[index]);
        return m_map;
    }

private:
    void suggestType(const Marker &marker, const TiledObject &object) {
        if (tiledType(object.fields).isEmpty() || marker.isLandmark() || marker.isStairs())
            return;
        if (!m_map.typeOf(marker) && m_map.markerTypes.size() < limits::markerTypes)
            m_map.markerTypes << MarkerType{
                .id = marker.type,
                .icon = findType(starterTypes(), lowerCase(marker.type)) ? lowerCase(marker.type) : Text(),
                .color = markerColor(marker, m_map.palette) & 0xffffff,
                .footing = MarkerType::Footing::Anywhere};
        MarkerType *type = std::ranges::find(m_map.markerTypes, marker.type, &MarkerType::id);
        if (type == m_map.markerTypes.end())
            return;
        const Rect box = cellsOfBox(object, m_typing, m_map.rect());
        type->isArea |= box.width() > 1 || box.height() > 1;
        const QMap<QString, QJsonObject> properties = tiledTypedProperties(object.fields);
        for (auto each = properties.begin(); each != properties.end(); ++each) {
            Parameter *field = std::ranges::find(type->fields, Text(each.key()), &Parameter::key);
            if (field != type->fields.end() && field->type != fieldTypeOf(*each))
                *field = makeField(each.key(), Parameter::Type::Text);
            else if (field == type->fields.end() && !each.key().isEmpty() &&
                     type->fields.size() < limits::markerFields)
                type->fields << makeField(each.key(), fieldTypeOf(*each));
        }
    }

    Text linkTo(qint64 id) {
        const qsizetype index = m_byId.value(id, -1);
        if (id == 0 || index < 0)
            return id == 0 ? Text() : Text("#" + std::to_string(id));
        const Marker target = m_map.markers.at(index);
        if (target.name.isEmpty() || std::ranges::find(std::as_const(m_map.markers), target.name,
                                                       &Marker::name) != &m_map.markers.at(index))
            m_map.markers[index].name = freeMarkerName(
                m_map, (target.name.isEmpty() ? target.type : target.name) + '_' + std::to_string(id));
        return '#' + m_map.markers.at(index).name;
    }

    Text pathFrom(Point origin, qint64 id) const {
        const auto along = [](double cells) {
            return int(std::floor(std::clamp<double>(cells, -limits::mapSide, limits::mapSide)));
        };
        List<Point> steps;
        for (const QPointF pixel : m_typing.paths.value(id).outline.mid(1))
            steps << Point(along(pixel.x() / m_typing.cell.width()),
                           along(pixel.y() / m_typing.cell.height())) -
                         m_typing.corner - origin;
        return pathText(steps);
    }

    void typeMarker(qsizetype index, const TiledObject &object) {
        Marker marker = m_map.markers.at(index);
        const MarkerType *type = m_map.typeOf(marker);
        const Rect box = cellsOfBox(object, m_typing, m_map.rect());
        const bool fits = !type || type->isArea || std::max(box.width(), box.height()) <= limits::markerSide;
        if (!box.isEmpty() && fits && !marker.isLandmark() && !marker.isStairs()) {
            marker.position = box.topLeft();
            marker.span = box.size();
        }
        const QMap<QString, QJsonObject> properties = tiledTypedProperties(object.fields);
        for (const Parameter &field : type ? type->fields : List<Parameter>()) {
            const Text *text = marker.properties.find(field.key);
            if (!text)
                continue;
            const qint64 id = wholeNumber(*text).value_or(0);
            const bool isObject = properties[field.key]["type"] == "object";
            const Text value =
                field.type == Parameter::Type::Reference && isObject        ? linkTo(id)
                : field.type == Parameter::Type::Path && isObject           ? pathFrom(marker.position, id)
                : field.type == Parameter::Type::Color && text->size() == 9 ? Text('#' + text->substr(3))
                                                                            : *text;
            marker.properties[field.key] = field.spelling(value).value_or(value);
        }
        // These are links on any marker of a map with types, and need no field.
        for (const Text &key : {Marker::beforeProperty, Marker::toProperty})
            if (m_statesTypes && !(type && type->field(key)) && properties[key]["type"] == "object" &&
                (key != Marker::toProperty || marker.isStairs()))
                marker.properties[key] = linkTo(wholeNumber(marker.properties.value(key)).value_or(0));
        marker.name = m_map.markers.at(index).name;
        m_map.markers[index] = marker;
    }

    Map m_map;
    const ObjectTyping &m_typing;
    qsizetype m_first;
    bool m_statesTypes = false;
    /// The indices of markers.
    QHash<qint64, qsizetype> m_byId;
};

} // namespace

Map withObjectsTyped(Map map, const QJsonObject &root, const ObjectTyping &typing, Input &input) {
    List<MarkerType> stated;
    try {
        if (const QString text = tiledPropertyValues(root).value(tiledTypesProperty).toString();
            !text.isEmpty())
            stated = parseMarkerTypes(text);
    } catch (const Error &error) {
        input.warn(Tr::tr("The types of the markers cannot be read. %1").arg(error.message()));
    }
    return ObjectTyper(std::move(map), typing).typed(stated);
}

} // namespace warren

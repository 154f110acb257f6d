#include "formats/tiled/whole/object_links.h"

#include "formats/tiled/whole/tiled_notes.h"
#include "model/input_limits.h"
#include "model/marker_ids.h"
#include "native/art_rule_json.h"

namespace warren {
namespace {

constexpr double largestObjectId = 1 << 30;

void forEachObject(XmlElement &source, const std::function<void(XmlElement &)> &visit) {
    forEachLayerElement(source, [&](XmlElement &layer) {
        for (XmlElement &object : layer.children)
            if (object.name == u"object")
                visit(object);
    });
}

/// `origin` is that of the Art.
QString noteOf(const Marker &marker, Point origin) {
    return Text(jsonObject({{"at", pointJson(marker.position + origin)},
                            {"type", marker.type},
                            {"name", marker.name},
                            {"properties", jsonObjectOfTexts(marker.properties)}})
                    .json());
}

Marker markerInNote(const QString &text) {
    JsonFields fields = JsonFields::parse(Text(text));
    return {fields.text("type"), readPoint(fields, "at", -(1 << 30), 1 << 30), fields.text("name"),
            fields.values("properties")};
}

/// `x` and `y` name its attributes.
void moveBy(XmlElement &element, Point cells, Size cellSize, const QString &x, const QString &y) {
    if (cells.x() != 0)
        element.set(x, realText(element.number(x) + double(cells.x()) * cellSize.width()));
    if (cells.y() != 0)
        element.set(y, realText(element.number(y) + double(cells.y()) * cellSize.height()));
}

bool isOfType(const Text &value, const QString &type) {
    if (type == u"int" || type == u"object")
        return wholeNumber(value).has_value();
    if (type == u"bool")
        return value == "true" || value == "false";
    return type == u"float" ? realNumber(value).has_value() : type != u"class" && type != u"list";
}

/// A property keeps its type if the new value is of it.
void updateProperties(XmlElement &object, const Values &before, const Values &now) {
    if (before == now)
        return;
    if (!object.child(u"properties"))
        object.children.prepend(XmlElement{"properties"});
    QList<XmlElement> &properties = object.child(u"properties")->children;
    properties.removeIf([&](const XmlElement &property) { return !now.contains(property.value(u"name")); });
    for (const auto &entry : now) {
        if (const Text *old = before.find(entry.first); old && *old == entry.second)
            continue;
        auto property = std::ranges::find_if(
            properties, [&](const XmlElement &each) { return each.value(u"name") == entry.first; });
        if (property == properties.end())
            property = properties.insert(property, XmlElement{});
        *property = {"property", isOfType(entry.second, property->value(u"type")) ? property->attributes
                                                                                  : XmlAttributes()};
        property->set("name", entry.first);
        property->set("value", entry.second);
    }
}

void follow(XmlElement &object, const Marker &marker, Point corner, Size cellSize) {
    const Marker read = markerInNote(object.value(note::read));
    moveBy(object, marker.position + corner - read.position, cellSize, "x", "y");
    if (marker.name != read.name)
        object.set("name", marker.name);
    if (marker.type != read.type)
        object.set(object.has(u"class") ? "class" : "type", marker.type);
    updateProperties(object, read.properties, marker.properties);
}

XmlElement newObject(const Marker &marker, Point corner, Size cellSize) {
    const Point cell = marker.position + corner;
    XmlElement object{"object", {{"id", QString::number(marker.id.number)}}, {{"point"}}};
    if (!marker.name.isEmpty())
        object.set("name", marker.name);
    object.set("type", marker.type);
    object.set("x", realText((cell.x() + 0.5) * cellSize.width()));
    object.set("y", realText((cell.y() + 0.5) * cellSize.height()));
    updateProperties(object, {}, marker.properties);
    return object;
}

} // namespace

Map withObjectsLinked(Map map, XmlElement &source, const std::vector<int> &markerOfObject) {
    const auto idOf = [](const XmlElement &object) {
        return int(std::clamp(object.number(u"id"), 0.0, largestObjectId));
    };
    map.ledger.lastNumber = int(std::clamp(source.number(u"nextobjectid") - 1, 0.0, largestObjectId));
    auto index = markerOfObject.begin();
    forEachObject(source, [&](XmlElement &object) {
        map.ledger.lastNumber = std::max(map.ledger.lastNumber, idOf(object));
        if (const int marker = *index++; marker >= 0)
            map.markers[marker].id.number = idOf(object);
    });
    map = withMarkerIds(map);
    index = markerOfObject.begin();
    forEachObject(source, [&](XmlElement &object) {
        if (const int marker = *index++; marker >= 0) {
            object.set(note::marker, QString::number(map.markers.at(marker).id.number));
            object.set(note::read, noteOf(map.markers.at(marker), map.art.origin));
        }
    });
    return map;
}

QList<XmlElement> updateObjects(XmlElement &source, const Map &map, Point corner) {
    QHash<int, const Marker *> unplaced;
    for (const Marker &marker : map.markers)
        unplaced[marker.id.number] = &marker;
    // What has no marker stays with the tiles that it lay on.
    const Point shift = corner - map.art.origin;
    forEachLayerElement(source, [&](XmlElement &layer) {
        if (layer.name == u"imagelayer")
            moveBy(layer, shift, map.art.cellSize, "offsetx", "offsety");
        QList<XmlElement> kept;
        for (XmlElement &child : layer.children) {
            if (const Marker *marker = unplaced.take(child.value(note::marker).toInt()))
                follow(child, *marker, corner, map.art.cellSize);
            else if (child.has(note::marker))
                continue;
            else if (child.name == u"object")
                moveBy(child, shift, map.art.cellSize, "x", "y");
            kept << child;
        }
        layer.children = kept;
    });
    QList<XmlElement> added;
    for (const Marker &marker : map.markers)
        if (unplaced.contains(marker.id.number))
            added << newObject(marker, corner, map.art.cellSize);
    return added;
}

} // namespace warren

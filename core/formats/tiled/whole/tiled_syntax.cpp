#include "formats/tiled/whole/tiled_syntax.h"

#include "formats/tiled/tiled_document.h"
#include "formats/tiled/whole/tiled_notes.h"

#include <QJsonDocument>
#include <QSet>

namespace warren {
namespace {

const QSet<QString> numberKeys{"width",
                               "height",
                               "tilewidth",
                               "tileheight",
                               "nextlayerid",
                               "nextobjectid",
                               "compressionlevel",
                               "hexsidelength",
                               "parallaxoriginx",
                               "parallaxoriginy",
                               "firstgid",
                               "spacing",
                               "margin",
                               "tilecount",
                               "columns",
                               "id",
                               "x",
                               "y",
                               "offsetx",
                               "offsety",
                               "opacity",
                               "parallaxx",
                               "parallaxy",
                               "rotation",
                               "gid",
                               "probability",
                               "tileid",
                               "duration",
                               "tile",
                               "pixelsize",
                               "skewx",
                               "skewy"};
const QSet<QString> flagKeys{
    "infinite",  "visible",   "locked",  "repeatx", "repeaty", "wrap",  "bold",   "italic",
    "underline", "strikeout", "kerning", "hflip",   "vflip",   "dflip", "rotate", "preferuntransformed"};
const QSet<QString> textKeys{
    "version",     "tiledversion",    "class",          "type",     "name",        "orientation",
    "renderorder", "backgroundcolor", "tintcolor",      "color",    "draworder",   "source",
    "template",    "objectalignment", "tilerendersize", "fillmode", "staggeraxis", "staggerindex",
    "fontfamily",  "halign",          "valign",         "target",   "format",      "mode"};
/// Elements that JSON has as one object under their own name, and those that it has as true.
const QSet<QString> singleElements{"tileoffset",     "grid",      "transformations", "text",
                                   "editorsettings", "chunksize", "export",          "objectgroup"};
const QSet<QString> shapeElements{"point", "ellipse", "capsule"};

/// A list of JSON, and the elements that stand for its items, within a wrapper or without.
struct ListSyntax {
    QString key, item, wrapper = {};
};
/// In the order in which the XML has them.
const QList<ListSyntax> listSyntaxes{{"tilesets", "tileset"},
                                     {"terrains", "terrain", "terraintypes"},
                                     {"tiles", "tile"},
                                     {"animation", "frame", "animation"},
                                     {"wangsets", "wangset", "wangsets"},
                                     {"colors", "wangcolor"},
                                     {"wangtiles", "wangtile"},
                                     {"objects", "object"}};

// ---- From JSON

XmlElement valueElement(const QString &name, const QJsonObject &property);

XmlElement propertiesElement(const QJsonValue &properties) {
    XmlElement element{"properties"};
    for (const auto each : properties.toArray())
        element.children << valueElement("property", each.toObject());
    // The members of a class, and all properties before Tiled 1.2, do not say their types.
    const QJsonObject untyped = properties.toObject();
    for (auto each = untyped.begin(); each != untyped.end(); ++each) {
        const double number = each->toDouble();
        const char *type = each->isObject()               ? "class"
                           : each->isArray()              ? "list"
                           : each->isBool()               ? "bool"
                           : !each->isDouble()            ? "string"
                           : number == std::floor(number) ? "int"
                                                          : "float";
        element.children << valueElement("property",
                                         {{"name", each.key()}, {"type", type}, {"value", *each}});
    }
    return element;
}

XmlElement valueElement(const QString &name, const QJsonObject &property) {
    XmlElement element{name};
    for (const char *key : {"name", "type", "propertytype"})
        if (property.contains(key) && (key != std::string_view("type") || property[key] != "string"))
            element.set(key, property[key].toString());
    const QJsonValue value = property["value"];
    for (const auto item : value.toArray())
        element.children << valueElement("item", item.toObject());
    if (!value.toObject().isEmpty())
        element.children << propertiesElement(value);
    if (value.toString().contains(u'\n'))
        element.text = value.toString().toUtf8();
    else if (!value.isObject() && !value.isArray())
        element.set("value", plainText(value));
    return element;
}

QString commaList(const QJsonArray &numbers) {
    QStringList texts;
    for (const auto number : numbers)
        texts << (number.toInt() < 0 ? QString() : plainText(number));
    return texts.join(u',');
}

/// Before Tiled 1.2 the tiles, and apart from them their properties, were in objects by their ids.
void moderniseTiles(QJsonObject &tileset) {
    if (!tileset["tiles"].isObject() && !tileset.contains("tileproperties"))
        return;
    QJsonObject byId = tileset["tiles"].toObject();
    const QJsonObject properties = tileset.take("tileproperties").toObject();
    tileset.remove("tilepropertytypes");
    QMap<int, QJsonObject> tiles;
    for (const QString &id : byId.keys() + properties.keys()) {
        QJsonObject &tile = tiles[id.toInt()] = byId.value(id).toObject();
        tile["id"] = id.toInt();
        if (properties.contains(id))
            tile["properties"] = properties[id];
    }
    QJsonArray list;
    for (const QJsonObject &tile : std::as_const(tiles))
        list << tile;
    tileset["tiles"] = list;
}

void takeImage(XmlElement &element, QJsonObject &json) {
    if (!json.contains("image"))
        return;
    XmlElement image{"image", {{"source", json.take("image").toString()}}};
    if (json.contains("transparentcolor"))
        image.set("trans", json.take("transparentcolor").toString().right(6));
    for (const QString side : {"width", "height"})
        if (json.contains("image" + side))
            image.set(side, plainText(json.take("image" + side)));
    element.children << image;
}

void takeShape(XmlElement &element, QJsonObject &json) {
    for (const QString &shape : shapeElements)
        if (json.take(shape).toBool())
            element.children << XmlElement{shape};
    for (const QString shape : {"polygon", "polyline"}) {
        QStringList points;
        for (const auto point : json.take(shape).toArray())
            points << plainText(point.toObject().value("x")) + u',' + plainText(point.toObject().value("y"));
        if (!points.isEmpty())
            element.children << XmlElement{shape, {{"points", points.join(u' ')}}};
    }
}

void takeLists(XmlElement &element, QJsonObject &json) {
    for (const ListSyntax &list : listSyntaxes) {
        XmlElement wrapper{list.wrapper};
        for (const auto item : json.take(list.key).toArray())
            (list.wrapper.isEmpty() ? element : wrapper).children << tiledXmlOf(item.toObject(), list.item);
        if (!wrapper.children.isEmpty())
            element.children << wrapper;
    }
    for (const auto layer : json.take("layers").toArray()) {
        const QString type = layer.toObject().value("type").toString();
        element.children << tiledXmlOf(layer.toObject(),
                                       type == u"tilelayer" || !isLayerElement(type) ? "layer" : type);
    }
}

// ---- To JSON

JsonText rawJson(const QJsonValue &value) {
    return value.isString() ? JsonText(value.toString()) : JsonText::raw(plainText(value).toStdString());
}

JsonText numberJson(const QString &text) {
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? JsonText(number) : JsonText(text);
}

JsonText numberListJson(const QString &text) {
    List<JsonText> numbers;
    for (const QString &number : text.split(u','))
        numbers << (number.isEmpty() ? JsonText(-1) : numberJson(number));
    return jsonList(numbers);
}

JsonText propertyJson(const XmlElement &property);

JsonText valueJson(const XmlElement &property) {
    const QString type = property.value(u"type"),
                  text = property.value(u"value", QString::fromUtf8(property.text));
    if (type == u"class") {
        JsonPairs members;
        for (const XmlElement &member : property.children.value(0).children)
            members.append({member.value(u"name"), valueJson(member)});
        return jsonObject(members);
    }
    if (type == u"list") {
        List<JsonText> items;
        for (const XmlElement &item : property.children)
            items << propertyJson(item);
        return jsonList(items);
    }
    if (type == u"bool")
        return text == u"true";
    return type == u"int" || type == u"float" || type == u"object" ? numberJson(text) : JsonText(text);
}

JsonText propertyJson(const XmlElement &property) {
    JsonPairs pairs{{"type", property.value(u"type", "string")}, {"value", valueJson(property)}};
    for (const QString key : {"name", "propertytype"})
        if (property.has(key))
            pairs.append({key, property.value(key)});
    return jsonObject(pairs);
}

/// What the XML may leave out, and readers of the JSON need.
UnknownKeys jsonDefaults(const XmlElement &element) {
    UnknownKeys keys;
    if (isLayerElement(element.name))
        keys = {{"name", R"("")"},
                {"x", "0"},
                {"y", "0"},
                {"opacity", "1"},
                {"visible", "true"},
                {"type", JsonText(element.name == u"layer" ? "tilelayer" : element.name).json()}};
    else if (element.name == u"object" && !element.has(u"template"))
        keys = {{"name", R"("")"}, {"width", "0"}, {"height", "0"}, {"rotation", "0"}, {"visible", "true"}};
    else if (element.name == u"tileset" && !element.has(u"source"))
        keys = {{"margin", "0"}, {"spacing", "0"}};
    else if (element.name == u"map")
        keys = {{"type", R"("map")"}, {"tilesets", "[]"}, {"layers", "[]"}};
    else if (element.name == u"wangcolor" || element.name == u"wangset")
        keys = {{"tile", "-1"}};
    if (element.name == u"object" && !element.has(u"template") && !element.has(u"class"))
        keys["type"] = R"("")";
    if (element.name == u"objectgroup") {
        keys["draworder"] = R"("topdown")";
        keys["objects"] = "[]";
    }
    if (element.name == u"wangcolor")
        keys["probability"] = "1";
    const QJsonObject kept = QJsonDocument::fromJson(element.value(note::json).toUtf8()).object();
    for (auto each = kept.begin(); each != kept.end(); ++each)
        keys[each.key()] = rawJson(*each).json();
    return keys;
}

JsonPairs attributesJson(const XmlElement &element) {
    JsonPairs pairs;
    for (const auto &[key, value] : element.attributes) {
        if (key.startsWith(note::prefix))
            continue;
        if (key == u"terrain" || (key == u"wangid" && value.contains(u',')))
            pairs.append({key, numberListJson(value)});
        else
            pairs.append({key, flagKeys.contains(key)     ? JsonText(value == u"1" || value == u"true")
                               : numberKeys.contains(key) ? numberJson(value)
                                                          : JsonText(value)});
    }
    if (element.name == u"text")
        pairs.append({"text", QString::fromUtf8(element.text)});
    return pairs;
}

void writeCellsJson(const XmlElement &holder, bool isCsv, JsonWriter &json) {
    if (!isCsv)
        return json.putRaw(viewOf('"' + holder.text.trimmed() + '"'), "data");
    json.beginList("data");
    for (const QByteArray &row : holder.text.trimmed().split('\n'))
        json.putRaw(viewOf(row.endsWith(',') ? row.chopped(1) : row));
    json.end();
}

void writeDataJson(const XmlElement &data, JsonWriter &json) {
    const bool isCsv = data.value(u"encoding") == u"csv";
    if (!isCsv)
        json.put({{"encoding", "base64"}, {"compression", data.value(u"compression")}});
    if (!data.text.isEmpty())
        return writeCellsJson(data, isCsv, json);
    Rect bounds;
    json.beginList("chunks");
    for (const XmlElement &chunk : data.children) {
        bounds |= Rect(int(chunk.number(u"x")), int(chunk.number(u"y")), int(chunk.number(u"width")),
                       int(chunk.number(u"height")));
        json.beginObject();
        json.put(attributesJson(chunk));
        writeCellsJson(chunk, isCsv, json);
        json.end();
    }
    json.end();
    json.put({{"startx", bounds.x()}, {"starty", bounds.y()}});
}

void writeElementJson(const XmlElement &element, JsonWriter &json, const Text &key);

void writeListJson(const QList<XmlElement> &elements, const std::function<bool(const QString &)> &isItem,
                   const Text &key, JsonWriter &json) {
    if (std::ranges::none_of(elements, isItem, &XmlElement::name))
        return;
    json.beginList(key);
    for (const XmlElement &element : elements)
        if (isItem(element.name))
            writeElementJson(element, json, {});
    json.end();
}

void writeChildJson(const XmlElement &parent, const XmlElement &child, JsonWriter &json) {
    if (child.name == u"properties") {
        json.beginList("properties");
        for (const XmlElement &property : child.children)
            json.add(propertyJson(property));
        json.end();
    } else if (child.name == u"image") {
        json.put({{"image", child.value(u"source")}});
        for (const QString side : {"width", "height"})
            if (child.has(side))
                json.put({{"image" + side, numberJson(child.value(side))}});
        if (child.has(u"trans"))
            json.put({{"transparentcolor", u'#' + child.value(u"trans").right(6)}});
    } else if (child.name == u"data") {
        writeDataJson(child, json);
    } else if (shapeElements.contains(child.name)) {
        json.put({{child.name, true}});
    } else if (child.name == u"polygon" || child.name == u"polyline") {
        List<JsonText> points;
        for (const QString &point : child.value(u"points").simplified().split(u' ', Qt::SkipEmptyParts))
            points << jsonObject(
                {{"x", numberJson(point.section(u',', 0, 0))}, {"y", numberJson(point.section(u',', 1))}});
        json.put({{child.name, jsonList(points)}});
    } else if (singleElements.contains(child.name) &&
               (child.name != u"objectgroup" || parent.name == u"tile")) {
        writeElementJson(child, json, child.name);
    }
}

void writeElementJson(const XmlElement &element, JsonWriter &json, const Text &key) {
    json.beginObject(key);
    json.put(attributesJson(element));
    for (const XmlElement &child : element.children)
        writeChildJson(element, child, json);
    for (const ListSyntax &list : listSyntaxes)
        if (const XmlElement *holder = list.wrapper.isEmpty() ? &element : element.child(list.wrapper))
            writeListJson(
                holder->children, [&](const QString &name) { return name == list.item; }, list.key, json);
    if (element.name != u"tile")
        writeListJson(element.children, isLayerElement, "layers", json);
    json.end(jsonDefaults(element));
}

} // namespace

XmlElement tiledXmlOf(const QJsonObject &original, const QString &name) {
    XmlElement element{name};
    QJsonObject json = original, unknown;
    if (name == u"tileset")
        moderniseTiles(json);
    if (name == u"map" || name == u"tileset" || isLayerElement(name))
        json.remove("type");
    json.remove("propertytypes");
    if (const XmlElement properties = propertiesElement(json.take("properties"));
        !properties.children.isEmpty())
        element.children << properties;
    if (name == u"text")
        element.text = json.take("text").toString().toUtf8();
    takeImage(element, json);
    takeShape(element, json);
    for (const QString &key : json.keys())
        if (singleElements.contains(key) && json.value(key).isObject())
            element.children << tiledXmlOf(json.take(key).toObject(), key);
    if (name == u"layer") {
        XmlElement data{"data", {{"encoding", json.take("encoding").toString("csv")}}};
        if (const QString compression = json.take("compression").toString(); !compression.isEmpty())
            data.set("compression", compression);
        element.children << data;
        for (const char *key : {"data", "chunks", "startx", "starty"})
            json.remove(key);
    }
    takeLists(element, json);
    for (auto each = json.constBegin(); each != json.constEnd(); ++each) {
        const QString key = each.key();
        if (key == u"terrain" || key == u"wangid")
            element.set(key, commaList(each->toArray()));
        else if (flagKeys.contains(key))
            element.set(key, each->toBool(each->toInt() != 0) ? "1" : "0");
        else if (numberKeys.contains(key) || textKeys.contains(key))
            element.set(key, plainText(*each));
        else
            unknown[key] = *each;
    }
    if (!unknown.isEmpty())
        element.set(note::json, plainText(unknown));
    return element;
}

void writeTiledJson(const XmlElement &map, JsonWriter &json) {
    writeElementJson(map, json, {});
}

void writeTiledXml(const XmlElement &element, XmlWriter &xml) {
    if (element.children.isEmpty())
        return xml.element(element.name, element.attributes, QString::fromUtf8(element.text));
    xml.begin(element.name, element.attributes);
    for (const XmlElement &child : element.children)
        writeTiledXml(child, xml);
    xml.end();
}

} // namespace warren

#pragma once

#include "formats/io/xml_element.h"
#include "model/parameter.h"
#include "platform/qt.h"

#include <QJsonArray>
#include <QJsonObject>

namespace warren {

/// Throws, naming the line, if the text is not a JSON object or is past the limits of nesting and values.
QJsonObject parseTiledJson(const QByteArray &utf8);
/// A text, number or boolean as a user would type it; anything else as JSON.
QString plainText(const QJsonValue &value);

/// The rest of a global tile id says how the tile is flipped.
constexpr quint32 tiledGidBits = 0x0fffffff;

/// A map, tileset or template in the shape of Tiled's JSON, whichever form its file had. From XML, every
/// value is text, but for those within a property that is a class or a list.
struct TiledDocument {
    QJsonObject root;
    /// From XML, the cells of layers and chunks, whose `data` is then an index into this list.
    QByteArrayList cells = {};
    /// From XML, all of it as it was. Otherwise it has no name.
    XmlElement xml = {};
};

/// Throws, naming the line, if the XML is damaged or past a limit. The result may point into `bytes`.
TiledDocument parseTiledXml(const QByteArray &bytes);

/// The number under a key, or `fallback` if there is none. Throws on anything else.
double tiledNumber(const QJsonObject &object, const QString &key, double fallback = 0);
qint64 tiledInteger(const QJsonObject &object, const QString &key, qint64 fallback = 0);
/// By their names, each with its `value` and perhaps its `type`.
QMap<QString, QJsonObject> tiledTypedProperties(const QJsonObject &object);

/// By their names. The value of a class is an object of its members.
QJsonObject tiledPropertyValues(const QJsonObject &object);
/// The same as texts; a class or a list is its JSON.
Values tiledProperties(const QJsonObject &object);
/// An object's or tile's type, which Tiled 1.9 called its class.
QString tiledType(const QJsonObject &object);

} // namespace warren

#pragma once

#include "model/parameter.h"

#include <QJsonArray>
#include <QJsonObject>

namespace warren {

/// A map or tileset in the shape of Tiled's JSON, whichever form its file had. From XML, every value is text.
struct TiledDocument {
    QJsonObject root;
    /// From XML, the cells of layers and chunks, whose `data` is then an index into this list.
    QByteArrayList cells = {};
};

/// Throws, naming the line, if the XML is damaged or past a limit. The result may point into `bytes`.
TiledDocument parseTiledXml(const QByteArray &bytes);

/// The number under a key, or `fallback` if there is none. Throws on anything else.
double tiledNumber(const QJsonObject &object, const QString &key, double fallback = 0);
qint64 tiledInteger(const QJsonObject &object, const QString &key, qint64 fallback = 0);
Values tiledProperties(const QJsonObject &object);
/// An object's or tile's type, which Tiled 1.9 called its class.
QString tiledType(const QJsonObject &object);

} // namespace warren

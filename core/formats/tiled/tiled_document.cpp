#include "formats/tiled/tiled_document.h"

#include "base/error.h"
#include "native/json_reader.h"

#include <cmath>

#include <QJsonDocument>

namespace warren {

double tiledNumber(const QJsonObject &object, const QString &key, double fallback) {
    const QJsonValue value = object[key];
    if (value.isUndefined() || value.isNull())
        return fallback;
    bool isNumber = false;
    const double number = value.toVariant().toDouble(&isNumber);
    if (!isNumber || !(std::abs(number) < 1e15))
        throw Error(Tr::tr("'%1' must be a number within the limit of 15 digits, not '%2'.")
                        .arg(key, plainText(value).left(40)));
    return number;
}

qint64 tiledInteger(const QJsonObject &object, const QString &key, qint64 fallback) {
    return qint64(tiledNumber(object, key, double(fallback)));
}

QJsonObject tiledPropertyValues(const QJsonObject &object) {
    // Before Tiled 1.2, JSON had them as one object.
    if (object["properties"].isObject())
        return object["properties"].toObject();
    // A QJsonObject is slow to take many keys unless they come in order.
    QVariantMap values;
    for (const auto each : object["properties"].toArray()) {
        const QJsonObject property = each.toObject();
        values[property["name"].toString()] = property.contains("value") ? property["value"] : QJsonValue("");
    }
    return QJsonObject::fromVariantMap(values);
}

QMap<QString, QJsonObject> tiledTypedProperties(const QJsonObject &object) {
    QMap<QString, QJsonObject> properties;
    const QJsonObject old = object["properties"].toObject();
    for (auto each = old.begin(); each != old.end(); ++each)
        properties[each.key()] = {
            {"name", each.key()}, {"value", *each}, {"type", object["propertytypes"][each.key()]}};
    for (const auto each : object["properties"].toArray())
        properties[each.toObject().value("name").toString()] = each.toObject();
    return properties;
}

Values tiledProperties(const QJsonObject &object) {
    const QJsonObject values = tiledPropertyValues(object);
    Values texts;
    for (auto each = values.begin(); each != values.end(); ++each)
        texts[each.key()] = plainText(*each);
    return texts;
}

QString tiledType(const QJsonObject &object) {
    const QString type = object["type"].toString();
    return type.isEmpty() ? object["class"].toString() : type;
}

QJsonObject parseTiledJson(const QByteArray &utf8) {
    checkJsonLimits(viewOf(utf8));
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &error);
    if (error.error != QJsonParseError::NoError)
        failDamagedJson(viewOf(utf8), size_t(error.offset), error.errorString());
    if (!document.isObject())
        throw Error(Tr::tr("The file must hold one JSON object."));
    return document.object();
}

QString plainText(const QJsonValue &value) {
    if (value.isString())
        return value.toString();
    return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

} // namespace warren

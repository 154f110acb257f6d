#include "formats/tiled/tiled_document.h"

#include "formats/io/json_reader.h"
#include "model/error.h"

#include <cmath>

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

Values tiledProperties(const QJsonObject &object) {
    // Before Tiled 1.2, JSON had them as one object.
    Values values = object["properties"].isObject() ? JsonFields(object).values("properties") : Values();
    for (const auto each : object["properties"].toArray()) {
        const QJsonObject property = each.toObject();
        values[property["name"].toString()] =
            property.contains("value") ? plainText(property["value"]) : QString();
    }
    return values;
}

QString tiledType(const QJsonObject &object) {
    const QString type = object["type"].toString();
    return type.isEmpty() ? object["class"].toString() : type;
}

} // namespace warren

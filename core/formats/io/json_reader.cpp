#include "formats/io/json_reader.h"

#include "formats/io/input.h"
#include "formats/io/json_writer.h"
#include "model/input_limits.h"

#include <QJsonDocument>

namespace warren {
namespace {

/// The parser builds the whole tree, so its cost is counted first.
void checkJsonLimits(std::string_view text) {
    int depth = 0;
    qint64 values = 0;
    for (size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        if (c == '"') {
            for (++i; i < text.size() && text[i] != '"';)
                i += text[i] == '\\' ? 2 : 1;
        } else if (c == '[' || c == '{') {
            // A container takes the memory of about eight numbers.
            values += 8;
            if (++depth > limits::nesting)
                throw Error(Tr::tr("The limit of nesting is %1 levels.").arg(limits::nesting));
        } else if (c == ']' || c == '}') {
            depth = std::max(0, depth - 1);
        } else if (c == ',' || c == ':') {
            ++values;
        }
        if (values > limits::jsonValues)
            throw Error(Tr::tr("Too many JSON values: the limit is %1 a file.").arg(limits::jsonValues));
    }
}

std::optional<qint64> integerWithin(const QJsonValue &value, qint64 minimum, qint64 maximum) {
    const qint64 number = value.toInteger(minimum - 1);
    return number >= minimum && number <= maximum ? std::optional(number) : std::nullopt;
}

} // namespace

QJsonObject parseJsonObject(const QByteArray &utf8) {
    checkJsonLimits({utf8.constData(), size_t(utf8.size())});
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &error);
    if (error.error != QJsonParseError::NoError) {
        const auto end = utf8.begin() + std::clamp<qsizetype>(error.offset, 0, utf8.size());
        throw Error(Tr::tr("Line %1: The JSON is damaged or cut short (%2).")
                        .arg(std::count(utf8.begin(), end, '\n') + 1)
                        .arg(error.errorString()));
    }
    if (!document.isObject())
        throw Error(Tr::tr("The file must hold one JSON object."));
    return document.object();
}

JsonFields::JsonFields(const QJsonValue &value) : m_rest(value.toObject()) {
    if (!value.isObject())
        throw Error(Tr::tr("This must be a JSON object."));
}

QJsonValue JsonFields::take(const QString &key, QJsonValue::Type type, bool required, const char *expected) {
    QJsonValue value = m_rest.take(key);
    if (value.isUndefined() || value.isNull()) {
        if (required)
            throw Error(Tr::tr("'%1' is missing.").arg(key));
    } else if (value.type() != type) {
        throw Error(Tr::tr("'%1' must be %2.").arg(key, Tr::tr(expected)));
    }
    return value;
}

QString JsonFields::text(const QString &key, const std::optional<QString> &fallback) {
    return take(key, QJsonValue::String, !fallback, QT_TRANSLATE_NOOP("Warren", "text"))
        .toString(fallback.value_or(QString()));
}

bool JsonFields::flag(const QString &key, std::optional<bool> fallback) {
    return take(key, QJsonValue::Bool, !fallback, QT_TRANSLATE_NOOP("Warren", "true or false"))
        .toBool(fallback.value_or(false));
}

qint64 JsonFields::integer(const QString &key, qint64 minimum, qint64 maximum,
                           std::optional<qint64> fallback) {
    const QJsonValue value =
        take(key, QJsonValue::Double, !fallback, QT_TRANSLATE_NOOP("Warren", "a number"));
    if (!value.isDouble())
        return *fallback;
    if (const auto number = integerWithin(value, minimum, maximum))
        return *number;
    throw Error(Tr::tr("'%1' must be a whole number within the limits %2 and %3, not %4.")
                    .arg(key, QString::number(minimum), QString::number(maximum), plainText(value)));
}

QJsonArray JsonFields::list(const QString &key) {
    return take(key, QJsonValue::Array, false, QT_TRANSLATE_NOOP("Warren", "a list")).toArray();
}

QList<int> JsonFields::integers(const QString &key, int minimum, int maximum) {
    QList<int> numbers;
    for (const auto value : list(key)) {
        const auto number = integerWithin(value, minimum, maximum);
        if (!number)
            throw Error(
                Tr::tr("'%1' must hold whole numbers from %2 to %3.").arg(key).arg(minimum).arg(maximum));
        numbers << int(*number);
    }
    return numbers;
}

QJsonObject JsonFields::object(const QString &key) {
    return take(key, QJsonValue::Object, false, QT_TRANSLATE_NOOP("Warren", "an object")).toObject();
}

Values JsonFields::values(const QString &key) {
    const QJsonObject all = object(key);
    Values texts;
    for (auto each = all.begin(); each != all.end(); ++each)
        texts[each.key()] = plainText(each.value());
    return texts;
}

void JsonFields::forEach(const QString &key, const std::function<void(JsonFields &)> &visit) {
    const QJsonArray items = list(key);
    for (qsizetype i = 0; i < items.size(); ++i)
        within(key + u'[' + QString::number(i) + u']', [&] {
            JsonFields fields(items[i]);
            visit(fields);
        });
}

QString plainText(const QJsonValue &value) {
    return value.isString() ? value.toString() : QString::fromUtf8(jsonText(value));
}

} // namespace warren

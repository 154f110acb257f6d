#include "formats/io/json_writer.h"

#include "formats/io/output.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace warren {

QByteArray jsonText(const QJsonValue &value) {
    return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

QByteArray jsonLine(const JsonPairs &pairs, const QJsonObject &extra) {
    QByteArrayList items;
    QJsonObject rest = extra;
    for (const auto &[key, value] : pairs) {
        items << jsonText(key) + ": " + jsonText(value);
        rest.remove(key);
    }
    for (auto each = rest.constBegin(); each != rest.constEnd(); ++each)
        items << jsonText(each.key()) + ": " + jsonText(each.value());
    return '{' + items.join(", ") + '}';
}

QJsonObject jsonObject(const Values &values) {
    QJsonObject object;
    for (auto each = values.begin(); each != values.end(); ++each)
        object[each.key()] = each.value();
    return object;
}

void JsonWriter::begin(const QString &key, QByteArrayView opener, char closer) {
    putRaw(opener, key);
    m_levels.append(Level{closer});
}

void JsonWriter::end(const QJsonObject &extra) {
    const QStringList written = m_levels.last().keys;
    for (auto each = extra.begin(); each != extra.end(); ++each)
        if (!written.contains(each.key()))
            putRaw(jsonText(each.value()), each.key());
    const Level level = m_levels.takeLast();
    m_out << (level.empty ? QByteArray() : newLine()) + level.closer << (m_levels.isEmpty() ? "\n" : "");
}

void JsonWriter::put(const JsonPairs &pairs) {
    for (const auto &[key, value] : pairs)
        putRaw(jsonText(value), key);
}

void JsonWriter::putRaw(QByteArrayView json, const QString &key) {
    if (!m_levels.isEmpty()) {
        Level &level = m_levels.last();
        m_out << (std::exchange(level.empty, false) ? "" : ",") + newLine();
        if (level.closer == '}') {
            level.keys << key;
            m_out << jsonText(key) << ": ";
        }
    }
    m_out << json;
}

} // namespace warren

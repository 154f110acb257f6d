#pragma once

#include "model/parameter.h"

#include <QJsonArray>
#include <QJsonObject>

namespace warren {

/// Throws, naming the line, if the text is not a JSON object or is past the limits of nesting and values.
QJsonObject parseJsonObject(const QByteArray &utf8);

/// Takes the known keys out of an object, with errors that name them, and leaves the unknown ones.
/// A key without a fallback is required; lists and objects are empty when missing.
class JsonFields {
public:
    /// Throws unless it is an object.
    explicit JsonFields(const QJsonValue &value);

    bool has(const QString &key) const { return m_rest.contains(key) && !m_rest[key].isNull(); }
    QJsonValue take(const QString &key) { return m_rest.take(key); }

    QString text(const QString &key, const std::optional<QString> &fallback = {});
    bool flag(const QString &key, std::optional<bool> fallback = {});
    qint64 integer(const QString &key, qint64 minimum, qint64 maximum, std::optional<qint64> fallback = {});
    QJsonArray list(const QString &key);
    QList<int> integers(const QString &key, int minimum, int maximum);
    QJsonObject object(const QString &key);
    /// An object of texts. Numbers and booleans count as their spelling.
    Values values(const QString &key);
    /// Calls `visit` with each object of a list. Errors get the key and the index.
    void forEach(const QString &key, const std::function<void(JsonFields &)> &visit);

    const QJsonObject &rest() const { return m_rest; }

private:
    QJsonValue take(const QString &key, QJsonValue::Type type, bool required, const char *expected);

    QJsonObject m_rest;
};

/// A text, number or boolean as a user would type it; anything else as JSON.
QString plainText(const QJsonValue &value);

} // namespace warren

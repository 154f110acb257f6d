#pragma once

#include "model/parameter.h"

#include <QJsonObject>

namespace warren {

class Output;

/// Keys and values in a fixed order; QJsonObject would sort them.
using JsonPairs = QList<std::pair<QString, QJsonValue>>;

/// Any value, on one line.
QByteArray jsonText(const QJsonValue &value);
/// An object on one line: `pairs`, then the other keys of `extra`.
QByteArray jsonLine(const JsonPairs &pairs, const QJsonObject &extra = {});
QJsonObject jsonObject(const Values &values);

/// Writes JSON as it goes, an item a line, so that a map's tiles need never be a tree in memory.
/// Items of a list, and the outermost object, have no key.
class JsonWriter {
public:
    explicit JsonWriter(Output &out) : m_out(out) {}

    void beginObject(const QString &key = {}) { begin(key, "{", '}'); }
    void beginList(const QString &key = {}) { begin(key, "[", ']'); }
    /// Closes the innermost list or object, the latter after those keys of `extra` that it lacks.
    void end(const QJsonObject &extra = {});

    void put(const JsonPairs &pairs);
    /// Adds finished JSON: a value, or in a list several with commas between them.
    void putRaw(QByteArrayView json, const QString &key = {});

private:
    struct Level {
        char closer;
        bool empty = true;
        QStringList keys = {};
    };

    void begin(const QString &key, QByteArrayView opener, char closer);
    QByteArray newLine() const { return '\n' + QByteArray(2 * m_levels.size(), ' '); }

    Output &m_out;
    QList<Level> m_levels;
};

} // namespace warren

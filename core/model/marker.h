#pragma once

#include <QJsonObject>
#include <QMap>
#include <QPoint>
#include <QString>

namespace warren {

/// An entity on a tile.
struct Marker {
    static inline const QString startType = QStringLiteral("start");
    static inline const QString goalType = QStringLiteral("goal");
    static inline const QString keyType = QStringLiteral("key");
    static inline const QString opensProperty = QStringLiteral("opens");

    QString type;
    QPoint position;
    QString name = {};
    QMap<QString, QString> properties = {};
    /// The region whose roll placed it, and whose next roll removes it. Empty for hand work.
    QString region = {};
    /// What a file held that this version does not know.
    QJsonObject extra = {};

    bool isStart() const { return type == startType; }
    bool isGoal() const { return type == goalType; }
    bool isKey() const { return type == keyType; }
    /// The id of the kind that a key opens.
    QString opens() const { return properties.value(opensProperty, QStringLiteral("locked_door")); }

    bool operator==(const Marker &) const = default;
};

} // namespace warren

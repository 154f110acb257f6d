#pragma once

#include "model/map.h"
#include "platform/qt.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonObject>

namespace warren {

/// The entities of an LDtk project as typed markers.
class LdtkTypes {
public:
    /// `levels` have their layers, as far as those could be read.
    LdtkTypes(const QJsonObject &definitions, const QList<QJsonObject> &levels);

    /// `cell` is the side of one in pixels. `sheetOf` adds the tileset of a uid to the map, and returns it,
    /// or null.
    List<MarkerType> types(int cell,
                           const std::function<const ArtTileset *(const QJsonValue &uid)> &sheetOf) const;
    Marker markerOf(const QJsonObject &entity, const QJsonObject &level, int cell, const Rect &bounds) const;

    /// What does not come in as it was.
    QStringList warnings() const;

    static QString fileOf(const QJsonObject &level) { return level["identifier"].toString() + ".warren"; }

private:
    struct Target {
        QString level, name;
    };

    Text typeOf(const QString &identifier) const;
    List<Parameter> fieldsOf(const QJsonObject &definition) const;
    Text linkOf(const QJsonValue &reference, const QJsonObject &level) const;

    QJsonObject m_definitions;
    /// The entity that stands for the start where none has that name.
    QString m_player;
    /// The entities that others refer to, by their iids. Each has a name that no other of its level has.
    QHash<QString, Target> m_targets;
    /// By the uid of a field that is a list of references: the length of the longest. Each place becomes a
    /// field.
    QHash<int, int> m_mostLinks;
};

QJsonObject withUid(const QJsonValue &list, const QJsonValue &uid);

} // namespace warren

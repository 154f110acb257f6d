#pragma once

#include "formats/engines/ldtk_art.h"
#include "model/world.h"

namespace warren {

/// The ids of the parts of an LDtk project. They are the same on every export, so that references to them
/// last and diffs stay small. It refers to the world, whose markers must have their ids.
class LdtkIids {
public:
    LdtkIids(const World &world, QString stem) : m_world(world), m_stem(std::move(stem)) {}

    QString project() const { return of(-1, "0"); }
    QString world() const { return of(-1, "1"); }
    QString level(int level) const { return of(level, "2"); }
    QString markerLayer(int level) const { return of(level, "3"); }
    /// `layer` is 0 or 1.
    QString tileLayer(int level, int layer) const;
    QString artLayer(int level, const QString &identifier) const { return of(level, "art/" + identifier); }
    QString entity(int level, const Marker &marker) const;

private:
    QString of(int level, const QString &place) const;

    const World &m_world;
    QString m_stem;
};

/// The markers of a world as LDtk's entities, and their types as its definitions.
class LdtkEntities {
public:
    /// `side` is that of a cell. The uids are counted from `nextUid` on.
    LdtkEntities(const World &world, const LdtkIids &iids, int side, int &nextUid, Output &out);

    /// The lists "entities" and "enums". `sheetUid` gives the uid of a tileset that is in the project.
    void writeDefinitions(JsonWriter &json,
                          const std::function<std::optional<int>(const Text &tileset)> &sheetUid) const;
    /// The list "entityInstances". `corner` is the level's place in the world, in cells.
    void writeInstances(JsonWriter &json, int level, Point corner) const;

private:
    struct Field {
        QString identifier;
        int uid = 0;
        Parameter parameter = {};
        /// Of a choice.
        QString enumeration = {};
        int enumerationUid = 0;
        QStringList values = {};

        QString typeName() const;
    };
    struct Entity {
        QString identifier;
        int uid = 0;
        Field name = {};
        QMap<QString, Field> properties = {};
        QString color = {};
        std::optional<MarkerType> type = {};
        /// A level that has it.
        int level = 0;
        bool isResizable = false;
    };
    /// A value as games read it, and as the editor does.
    struct Value {
        JsonText read = {};
        List<JsonText> edited = {};
    };

    QHash<QString, Entity> numberedEntities(int &nextUid) const;
    void define(int level, const Marker &marker, const QHash<QString, Entity> &numbered,
                QStringList &renamed);
    JsonText fieldDefinition(const Field &field) const;
    Value valueOf(const Field &field, const Text &text, int level, Point tile) const;

    const World &m_world;
    const LdtkIids &m_iids;
    const Links m_links;
    int m_side;
    QMap<QString, Entity> m_entities;
};

/// The tags of an entity that tell what LDtk has no setting for.
namespace ldtk_tags {
inline const QString blocks = "blocks", onWall = "on_wall", anywhere = "anywhere", iconPrefix = "icon_";
/// Before the name of a text field that holds the id of a gate.
inline const QString gatePrefix = "gate_";
} // namespace ldtk_tags

} // namespace warren

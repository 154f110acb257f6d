#include "formats/engines/ldtk_types.h"

#include "formats/engines/ldtk_entities.h"
#include "formats/io/input.h"
#include "formats/tiled/tiled_document.h"
#include "model/input_limits.h"

#include <QRegularExpression>

#include <cmath>

namespace warren {
namespace {

/// LDtk likes capitals, and Warren's own words have none.
Text ownWord(const QString &identifier) {
    const Text lower = identifier.toLower();
    const List<Text> own{Marker::startType,     Marker::goalType,   Marker::keyType, Marker::stairsType,
                         Marker::opensProperty, Marker::toProperty, "name"};
    return own.contains(lower) ? lower : Text(identifier);
}

Text numberedKey(const Text &key, int index) {
    return index == 0 ? key : Text(key + '_' + std::to_string(index + 1));
}

QString nameOfEntity(const QJsonObject &entity) {
    for (const auto field : entity["fieldInstances"].toArray())
        if (ownWord(field.toObject().value("__identifier").toString()) == "name")
            return field.toObject().value("__value").toString();
    return {};
}

void forEachEntity(const QJsonObject &level, const std::function<void(const QJsonObject &)> &visit) {
    for (const auto layer : level["layerInstances"].toArray())
        for (const auto entity : layer.toObject().value("entityInstances").toArray())
            visit(entity.toObject());
}

QJsonArray itemsOf(const QJsonValue &value) {
    return value.isArray() ? value.toArray() : value.isObject() ? QJsonArray{value} : QJsonArray();
}

std::optional<Sprite> spriteOf(const QJsonObject &rect, const ArtTileset *tileset) {
    const int columns = tileset ? tilesOfSheet(*tileset, sheetSize(*tileset)).width() : 0;
    if (columns == 0)
        return {};
    const int step = tileset->tileSize.width() + tileset->spacing;
    const auto tiles = [&](const char *key, int extra, int least, int most) {
        return std::clamp((std::clamp(rect[key].toInt(), 0, 1 << 20) + extra) / step, least, most);
    };
    return Sprite{tileset->name,
                  std::min(tiles("y", -tileset->margin, 0, 4096) * columns +
                               tiles("x", -tileset->margin, 0, columns - 1),
                           ArtTile::largestId),
                  {tiles("w", tileset->spacing, 1, limits::markerSide),
                   tiles("h", tileset->spacing, 1, limits::markerSide)}};
}

int cellsOfLength(const QJsonValue &pixels, int cell, int most) {
    return int(std::lround(std::clamp<double>(pixels.toDouble() / cell, 1, most)));
}

QString playerAmong(const QJsonArray &entities) {
    static const QRegularExpression names("^(player|hero)_?(start|spawn)?$",
                                          QRegularExpression::CaseInsensitiveOption);
    QString player;
    for (const auto each : entities) {
        const QJsonObject entity = each.toObject();
        const QString identifier = entity["identifier"].toString();
        if (ownWord(identifier) == Marker::startType)
            return {};
        if (player.isEmpty() && names.match(identifier).hasMatch())
            player = identifier;
    }
    return player;
}

/// LDtk's own icons are part of that program and of no project, so one of Warren's stands in, by the name.
Text iconForName(const QString &identifier) {
    static const QHash<QString, QString> synonyms{
        {"button", "lever"},      {"switch", "lever"}, {"gate", "door"},     {"exit", "door"},
        {"wall", "pillar"},       {"mob", "enemy"},    {"monster", "enemy"}, {"ladder", "stairs"},
        {"teleporter", "stairs"}, {"light", "torch"},  {"crate", "barrel"},  {"pickup", "item"},
        {"loot", "chest"},        {"spikes", "trap"},  {"player", "npc"}};
    static const QRegularExpression between("[_0-9]+|(?<=[a-z])(?=[A-Z])");
    Text icon;
    // The last word says what it is, as in BossDoor.
    for (const QString &word : identifier.split(between))
        if (const Text name = synonyms.value(word.toLower(), word.toLower()); markerIcons().contains(name))
            icon = name;
    return icon;
}

} // namespace

QJsonObject withUid(const QJsonValue &list, const QJsonValue &uid) {
    for (const auto each : list.toArray())
        if (each.toObject().value("uid") == uid)
            return each.toObject();
    return {};
}

LdtkTypes::LdtkTypes(const QJsonObject &definitions, const QList<QJsonObject> &levels)
    : m_definitions(definitions), m_player(playerAmong(definitions["entities"].toArray())) {
    QSet<QString> linked;
    for (const QJsonObject &level : levels) {
        forEachEntity(level, [&](const QJsonObject &entity) {
            for (const auto field : entity["fieldInstances"].toArray()) {
                const QJsonArray items = itemsOf(field.toObject().value("__value"));
                for (const auto item : items)
                    linked << item.toObject().value("entityIid").toString();
                int &most = m_mostLinks[field.toObject().value("defUid").toInt()];
                most = std::max(most, int(items.size()));
            }
        });
    }
    for (const QJsonObject &level : levels) {
        QHash<QString, int> bearers;
        forEachEntity(level, [&](const QJsonObject &entity) { ++bearers[nameOfEntity(entity)]; });
        forEachEntity(level, [&](const QJsonObject &entity) {
            if (!linked.contains(entity["iid"].toString()))
                return;
            const QString own = nameOfEntity(entity),
                          stem = own.isEmpty() ? entity["__identifier"].toString() : own;
            QString name = own;
            for (int number = 1; name.isEmpty() || bearers[name] > int(name == own); ++number)
                name = stem + u'_' + QString::number(number);
            bearers[name] = 1;
            m_targets[entity["iid"].toString()] = {fileOf(level), name};
        });
    }
}

Text LdtkTypes::typeOf(const QString &identifier) const {
    return !m_player.isEmpty() && identifier == m_player ? Marker::startType : ownWord(identifier);
}

QStringList LdtkTypes::warnings() const {
    QStringList ofLinks, ofValues, warnings;
    for (const auto each : m_definitions["entities"].toArray()) {
        const QJsonObject entity = each.toObject();
        for (const auto definition : entity["fieldDefs"].toArray()) {
            const QJsonObject field = definition.toObject();
            if (const QString type = field["__type"].toString();
                type.startsWith("Array") && type != u"Array<Point>")
                (type == u"Array<EntityRef>" ? ofLinks : ofValues)
                    << entity["identifier"].toString() + u'.' + field["identifier"].toString();
        }
    }
    if (!ofLinks.isEmpty())
        warnings
            << Tr::tr(
                   "A field holds one value, so each of these lists of references became numbered fields: %1.")
                   .arg(shortList(ofLinks));
    if (!ofValues.isEmpty())
        warnings << Tr::tr("A field holds one value, so each of these lists became text, in JSON: %1.")
                        .arg(shortList(ofValues));
    return warnings;
}

List<Parameter> LdtkTypes::fieldsOf(const QJsonObject &definition) const {
    using Is = Parameter::Type;
    static const QHash<QString, Is> types{{"Int", Is::Integer},         {"Float", Is::Real},
                                          {"Bool", Is::Boolean},        {"Color", Is::Color},
                                          {"Point", Is::Path},          {"Array<Point>", Is::Path},
                                          {"EntityRef", Is::Reference}, {"Array<EntityRef>", Is::Reference}};
    const Text key = ownWord(definition["identifier"].toString());
    const QString typeName = definition["__type"].toString();
    List<Text> choices;
    for (const QJsonValue &list : {m_definitions["enums"], m_definitions["externalEnums"]})
        for (const auto each : list.toArray())
            if (!typeName.startsWith("Array") &&
                typeName.endsWith(u'.' + each.toObject().value("identifier").toString()))
                for (const auto value : each.toObject().value("values").toArray())
                    choices << value.toObject().value("id").toString();
    const QJsonValue stated = definition["defaultOverride"]["params"][0];
    // LDtk's enums may also be left empty.
    if (!choices.isEmpty() && stated.isUndefined() && definition["canBeNull"].toBool())
        choices.insert(0, {});
    Parameter field = makeField(
        key,
        choices.isEmpty() ? types.value(typeName, key == Marker::opensProperty ? Is::Gate : Is::Text)
                          : Is::Choice,
        choices);
    // The default of a list is that of a new item.
    if (!stated.isUndefined() && !typeName.startsWith("Array"))
        field.defaultValue =
            field.spelling(field.type == Is::Color ? colorText(Rgb(stated.toInt())) : Text(plainText(stated)))
                .value_or(field.defaultValue);
    field.help = definition["doc"].toString();
    List<Parameter> fields{field};
    for (int index = 1; field.type == Is::Reference &&
                        index < std::min(m_mostLinks[definition["uid"].toInt()], limits::markerFields);
         ++index)
        fields << makeField(numberedKey(key, index), field.type);
    return fields;
}

List<MarkerType>
LdtkTypes::types(int cell, const std::function<const ArtTileset *(const QJsonValue &)> &sheetOf) const {
    List<MarkerType> types;
    for (const auto each : m_definitions["entities"].toArray()) {
        const QJsonObject entity = each.toObject();
        const QJsonArray tags = entity["tags"].toArray();
        MarkerType type{typeOf(entity["identifier"].toString())};
        const Marker marker{type.id};
        type.color = parseColor(entity["color"].toString()).value_or(type.color);
        for (const auto tag : tags)
            if (tag.toString().startsWith(ldtk_tags::iconPrefix))
                type.icon = tag.toString().sliced(ldtk_tags::iconPrefix.size());
        // An entity that Warren did not write may stand anywhere.
        type.footing = tags.contains(ldtk_tags::onWall) ? MarkerType::Footing::Wall
                       : tags.contains(ldtk_tags::anywhere) || type.icon.isEmpty()
                           ? MarkerType::Footing::Anywhere
                           : MarkerType::Footing::Floor;
        if (!marker.isLandmark() && !marker.isStairs()) {
            type.blocks = tags.contains(ldtk_tags::blocks);
            type.isArea = entity["resizableX"].toBool() || entity["resizableY"].toBool();
            type.span = {cellsOfLength(entity["width"], cell, limits::markerSide),
                         cellsOfLength(entity["height"], cell, limits::markerSide)};
        }
        if (const QJsonObject rect = entity["tileRect"].toObject(); !rect.isEmpty()) {
            type.sprite = spriteOf(rect, sheetOf(rect["tilesetUid"]));
            if (!type.sprite && type.icon.isEmpty() && !marker.isLandmark())
                type.icon = iconForName(entity["identifier"].toString());
        }
        for (const auto definition : entity["fieldDefs"].toArray())
            for (const Parameter &field : fieldsOf(definition.toObject()))
                if (field.key != "name" && !field.key.isEmpty() && !type.field(field.key) &&
                    type.fields.size() < limits::markerFields)
                    type.fields << field;
        for (Parameter &field : type.fields)
            if (field.type == Parameter::Type::Text &&
                tags.contains(ldtk_tags::gatePrefix + QString(field.key)))
                field.type = Parameter::Type::Gate;
        const bool saysNothing = !type.sprite && type.icon.isEmpty() && !type.isArea && !type.blocks &&
                                 type.span == Size(1, 1) &&
                                 std::ranges::all_of(std::as_const(type.fields), [&](const Parameter &field) {
                                     return field.defaultValue.isEmpty() &&
                                            (field.type == Parameter::Type::Text || marker.isKey());
                                 });
        if (!saysNothing && !type.id.isEmpty() && !findType(types, type.id) &&
            types.size() < limits::markerTypes)
            types << type;
    }
    return types;
}

Text LdtkTypes::linkOf(const QJsonValue &reference, const QJsonObject &level) const {
    const QString iid = reference["entityIid"].toString();
    const Target target = m_targets.value(iid, {{}, iid});
    return Link{target.level == fileOf(level) ? QString() : target.level, target.name}.text();
}

Marker LdtkTypes::markerOf(const QJsonObject &entity, const QJsonObject &level, int cell,
                           const Rect &bounds) const {
    Marker marker{typeOf(entity["__identifier"].toString())};
    marker.name = m_targets.value(entity["iid"].toString(), {{}, nameOfEntity(entity)}).name;
    if (!marker.isLandmark() && !marker.isStairs())
        marker.span = {cellsOfLength(entity["width"], cell, bounds.width()),
                       cellsOfLength(entity["height"], cell, bounds.height())};
    const auto cellAlong = [&](int axis, const char *length, int span, int cells) {
        const double middle = entity["px"][axis].toDouble() +
                              entity[length].toDouble() * (0.5 - entity["__pivot"][axis].toDouble());
        return int(std::clamp<double>(std::ceil(middle / cell - (span - 1) / 2.0) - 1, 0, cells - span));
    };
    marker.position = {cellAlong(0, "width", marker.span.width(), bounds.width()),
                       cellAlong(1, "height", marker.span.height(), bounds.height())};
    for (const auto each : entity["fieldInstances"].toArray()) {
        const QJsonObject field = each.toObject();
        const Text key = ownWord(field["__identifier"].toString());
        const QJsonValue value = field["__value"];
        const QString type = field["__type"].toString().remove("Array<").remove(u'>');
        if (key == "name" || value.isNull() || value.isUndefined())
            continue;
        List<Point> steps;
        for (int index = 0; const auto item : itemsOf(value)) {
            const auto along = [&](const char *axis) {
                return std::clamp(item.toObject().value(axis).toInt(), 0, limits::mapSide);
            };
            if (type == u"Point")
                steps << Point(along("cx"), along("cy")) - marker.position;
            else if (type == u"EntityRef" && item.isObject())
                marker.properties[numberedKey(key, index++)] = linkOf(item, level);
        }
        if (type != u"EntityRef")
            marker.properties[key] =
                type == u"Point"
                    ? pathText(steps)
                    : Text(field["__type"] == "Color" ? value.toString().toLower() : plainText(value));
    }
    return marker;
}

} // namespace warren

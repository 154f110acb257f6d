#include "formats/engines/ldtk_entities.h"

#include "formats/engines/identifiers.h"
#include "formats/engines/ldtk_defaults.h"
#include "model/marker_ids.h"
#include "native/marker_type_json.h"
#include "render/marker_pictures.h"

#include <QUuid>

namespace warren {
namespace {

/// After the four fixed ids come the markers that the map had first, two layers of tiles, and all later
/// markers.
constexpr int lastFixedIid = 3, numberedTileLayers = 2;

JsonText editorValue(const char *type, const JsonText &value) {
    return jsonObject({{"id", type}, {"params", jsonList<JsonText>({value})}});
}

List<Text> ldtkTagsOf(const MarkerType &type) {
    List<Text> tags;
    if (type.blocks)
        tags << ldtk_tags::blocks;
    if (type.footing != MarkerType::Footing::Floor)
        tags << (type.footing == MarkerType::Footing::Wall ? ldtk_tags::onWall : ldtk_tags::anywhere);
    if (markerIcons().contains(type.icon))
        tags << ldtk_tags::iconPrefix + QString(type.icon);
    for (const Parameter &field : type.fields)
        if (field.type == Parameter::Type::Gate && field.key != Marker::opensProperty)
            tags << ldtk_tags::gatePrefix + QString(asciiName(field.key));
    return tags;
}

/// Null where the sprite's sheet is not in the project.
JsonText ldtkTileRect(const Sprite &sprite, const Art &art, std::optional<int> uid) {
    const ArtTileset *tileset = std::ranges::find(art.tilesets, sprite.tileset, &ArtTileset::name);
    const int columns =
        uid && tileset != art.tilesets.end() ? tilesOfSheet(*tileset, sheetSize(*tileset)).width() : 0;
    if (columns == 0)
        return {};
    const int step = tileset->tileSize.width() + tileset->spacing;
    return jsonObject({{"tilesetUid", *uid},
                       {"x", tileset->margin + sprite.tile % columns * step},
                       {"y", tileset->margin + sprite.tile / columns * step},
                       {"w", sprite.tiles.width() * step - tileset->spacing},
                       {"h", sprite.tiles.height() * step - tileset->spacing}});
}

} // namespace

QString LdtkIids::of(int level, const QString &place) const {
    const QString folder =
        level >= 0 && m_world.isProject ? QString(m_world.levels[level].name) + u'/' : QString();
    return QUuid::createUuidV5(QUuid(), m_stem + u'/' + folder + place).toString(QUuid::WithoutBraces);
}

QString LdtkIids::tileLayer(int level, int layer) const {
    return of(level,
              QString::number(lastFixedIid + *m_world.levels[level].map.ledger.firstCount + 1 + layer));
}

QString LdtkIids::entity(int level, const Marker &marker) const {
    const qint64 number = marker.id.number;
    return of(level, QString::number(
                         lastFixedIid + number +
                         (number > *m_world.levels[level].map.ledger.firstCount ? numberedTileLayers : 0)));
}

QString LdtkEntities::Field::typeName() const {
    using Is = Parameter::Type;
    static const QMap<Is, QString> names{{Is::Integer, "Int"},       {Is::Real, "Float"},
                                         {Is::Boolean, "Bool"},      {Is::Color, "Color"},
                                         {Is::Path, "Array<Point>"}, {Is::Reference, "EntityRef"}};
    return parameter.type == Is::Choice ? "LocalEnum." + enumeration : names.value(parameter.type, "String");
}

LdtkEntities::LdtkEntities(const World &world, const LdtkIids &iids, int side, int &nextUid, Output &out)
    : m_world(world), m_iids(iids), m_links(world), m_side(side) {
    const QHash<QString, Entity> numbered = numberedEntities(nextUid);
    QStringList renamed;
    bool losesLinks = false;
    for (int level = 0; level < world.levels.size(); ++level) {
        const Map &map = world.levels[level].map;
        for (const MarkerType &type : map.markerTypes)
            define(level, {type.id}, numbered, renamed);
        for (const Marker &marker : map.markers) {
            define(level, marker, numbered, renamed);
            for (const auto &[key, value] : marker.properties) {
                const Parameter &field = m_entities[marker.type].properties[key].parameter;
                losesLinks |= field.type == Parameter::Type::Reference && !value.isEmpty() &&
                              !m_links.find(value, level);
            }
        }
    }
    Identifiers enumerations;
    for (Entity &entity : m_entities) {
        for (Field &field : entity.properties) {
            if (field.parameter.type != Parameter::Type::Choice)
                continue;
            field.enumeration = enumerations.add(entity.identifier + u'_' + field.identifier);
            field.enumerationUid = nextUid++;
            Identifiers values;
            for (const Text &choice : std::as_const(field.parameter.choices))
                if ((field.values << values.add(choice)).last() != choice)
                    renamed << Tr::tr("%1 became %2").arg(choice, field.values.last());
        }
    }
    if (!renamed.isEmpty())
        out.warnLost(Tr::tr("these names of marker types and properties: %1").arg(shortList(renamed)));
    if (losesLinks)
        out.warnLost(Tr::tr("links to markers that are not in the export"));
}

/// Every type and property that a map has ever had, so that none moves when another goes.
QHash<QString, LdtkEntities::Entity> LdtkEntities::numberedEntities(int &nextUid) const {
    MarkerLedger all;
    for (const Level &level : m_world.levels)
        mergeLedger(all, level.map.ledger);
    for (const Level &level : m_world.levels) {
        for (const MarkerType &type : level.map.markerTypes) {
            all.definitions << List<Text>{type.id};
            for (const Parameter &field : type.fields)
                all.definitions << List<Text>{type.id, field.key};
        }
    }
    QHash<QString, Entity> entities;
    Identifiers typeNames;
    QHash<QString, Identifiers> fieldNames;
    for (const List<Text> &definition : std::as_const(all.definitions)) {
        const QString type = definition.first();
        Entity &entity = entities[type];
        if (entity.identifier.isEmpty()) {
            entity = {typeNames.add(type), nextUid++};
            entity.name = {fieldNames[type].add("name"), nextUid++};
        }
        if (definition.size() > 1 && !entity.properties.contains(definition[1]))
            entity.properties[definition[1]] = {fieldNames[type].add(definition[1]), nextUid++};
    }
    return entities;
}

void LdtkEntities::define(int level, const Marker &marker, const QHash<QString, Entity> &numbered,
                          QStringList &renamed) {
    const auto noteName = [&](const QString &wish, const QString &name) {
        if (name != wish)
            renamed << Tr::tr("%1 became %2").arg(wish, name);
    };
    const Map &map = m_world.levels[level].map;
    const MarkerType *type = map.typeOf(marker);
    const Entity known = numbered[marker.type];
    Entity &entity = m_entities[marker.type];
    if (entity.identifier.isEmpty()) {
        entity = {known.identifier,
                  known.uid,
                  known.name,
                  {},
                  colorText(MarkerPictures(map).colorOf(marker)),
                  type ? std::optional(*type) : std::nullopt,
                  level};
        noteName(marker.type, entity.identifier);
    }
    entity.isResizable |= map.isArea(marker);
    const Values links = linksOf(map, marker);
    for (const Text &key : map.valuesOf(marker).keys()) {
        if (entity.properties.contains(key))
            continue;
        Field &field = entity.properties[key] = known.properties[key];
        if (const std::optional<Parameter> parameter = fieldOf(map, marker, key))
            field.parameter = *parameter;
        else if (m_world.isProject && links.contains(key))
            field.parameter.type = Parameter::Type::Reference;
        noteName(key, field.identifier);
    }
}

JsonText LdtkEntities::fieldDefinition(const Field &field) const {
    using Is = Parameter::Type;
    const Is type = field.parameter.type;
    JsonPairs pairs{{"identifier", field.identifier}, {"uid", field.uid}, {"__type", field.typeName()}};
    if (type == Is::Path)
        pairs += JsonPairs{
            {"type", "F_Point"}, {"isArray", true}, {"editorDisplayMode", "PointPath"}, {"canBeNull", false}};
    else
        pairs.append({"type", type == Is::Choice ? QString("F_Enum(%1)").arg(field.enumerationUid)
                                                 : "F_" + field.typeName()});
    if (type == Is::Reference)
        pairs += JsonPairs{
            {"allowedRefs", "Any"}, {"autoChainRef", false}, {"editorDisplayMode", "RefLinkBetweenCenters"}};
    else if (type != Is::Path && !field.parameter.defaultValue.isEmpty())
        pairs.append(
            {"defaultOverride", valueOf(field, field.parameter.defaultValue, 0, {}).edited.value(0)});
    if (type == Is::Integer || type == Is::Real || type == Is::Boolean || type == Is::Color)
        pairs.append({"canBeNull", false});
    return ldtk::object(ldtk::field, pairs);
}

void LdtkEntities::writeDefinitions(JsonWriter &json,
                                    const std::function<std::optional<int>(const Text &)> &sheetUid) const {
    List<JsonText> enumerations;
    json.beginList("entities");
    for (const Entity &entity : m_entities) {
        List<JsonText> fields;
        for (const Field &field : QList{entity.name} + entity.properties.values()) {
            fields << fieldDefinition(field);
            List<JsonText> values;
            for (const QString &value : field.values)
                values << jsonObject({{"id", value}, {"color", 0}, {"tileRect", {}}});
            if (!values.isEmpty())
                enumerations << ldtk::object(ldtk::enumeration, {{"identifier", field.enumeration},
                                                                 {"uid", field.enumerationUid},
                                                                 {"values", jsonList(values)}});
        }
        const MarkerType type = entity.type.value_or(MarkerType());
        JsonPairs pairs{{"identifier", entity.identifier},
                        {"uid", entity.uid},
                        {"color", entity.color},
                        {"width", m_side * type.span.width()},
                        {"height", m_side * type.span.height()},
                        {"fieldDefs", jsonList(fields)}};
        if (entity.type)
            pairs.append({"tags", jsonList(ldtkTagsOf(type))});
        const std::optional<int> sheet = type.sprite ? sheetUid(type.sprite->tileset) : std::nullopt;
        if (entity.isResizable)
            pairs += JsonPairs{
                {"resizableX", true}, {"resizableY", true}, {"hollow", true}, {"renderMode", "Rectangle"}};
        else if (sheet)
            pairs += JsonPairs{
                {"renderMode", "Tile"},
                {"tilesetId", *sheet},
                {"fillOpacity", 0},
                {"lineOpacity", 0},
                {"tileRect", ldtkTileRect(*type.sprite, m_world.levels[entity.level].map.art, sheet)}};
        json.add(jsonLine(pairs, ldtk::keys(ldtk::entity)));
    }
    json.end();
    if (!enumerations.isEmpty())
        json.put({{"enums", jsonList(enumerations)}});
}

LdtkEntities::Value LdtkEntities::valueOf(const Field &field, const Text &text, int level, Point tile) const {
    const Parameter &parameter = field.parameter;
    const Text value = parameter.spelling(text).value_or(parameter.defaultValue);
    switch (parameter.type) {
    case Parameter::Type::Integer:
    case Parameter::Type::Real:
    case Parameter::Type::Boolean:
        return {typedJson(parameter, value),
                {editorValue(qPrintable("V_" + field.typeName()), typedJson(parameter, value))}};
    case Parameter::Type::Color:
        return {value, {editorValue("V_Int", *parseColor(value))}};
    case Parameter::Type::Choice: {
        const QString id = field.values[parameter.choices.indexOf(value)];
        return {id, {editorValue("V_String", id)}};
    }
    case Parameter::Type::Path: {
        List<JsonText> points, edited;
        for (const List<Point> steps = *parsePath(value); const Point step : steps) {
            points << jsonObject({{"cx", (tile + step).x()}, {"cy", (tile + step).y()}});
            edited << editorValue("V_String", pathText({tile + step}));
        }
        return {jsonList(points), edited};
    }
    case Parameter::Type::Reference:
        if (const auto target = m_links.find(value, level)) {
            const QString iid = m_iids.entity(target->level, m_links[*target]);
            return {jsonObject({{"entityIid", iid},
                                {"layerIid", m_iids.markerLayer(target->level)},
                                {"levelIid", m_iids.level(target->level)},
                                {"worldIid", m_iids.world()}}),
                    {editorValue("V_String", iid)}};
        }
        return {};
    default:
        return {value, {editorValue("V_String", value)}};
    }
}

void LdtkEntities::writeInstances(JsonWriter &json, int level, Point corner) const {
    const Map &map = m_world.levels[level].map;
    json.beginList("entityInstances");
    for (const Marker &marker : map.markers) {
        const Entity entity = m_entities[marker.type];
        const Point p = marker.position;
        List<JsonText> fields;
        const auto add = [&](const Field &field, const Text &text) {
            const Value value = valueOf(field, text, level, p);
            fields << jsonObject({{"__identifier", field.identifier},
                                  {"__type", field.typeName()},
                                  {"__value", value.read},
                                  {"__tile", {}},
                                  {"defUid", field.uid},
                                  {"realEditorValues", jsonList(value.edited)}});
        };
        add(entity.name, marker.name);
        for (const auto &[key, value] : map.valuesOf(marker))
            add(entity.properties[key], value);
        json.add(jsonLine({{"__identifier", entity.identifier},
                           {"__grid", jsonList<int>({p.x(), p.y()})},
                           {"__pivot", jsonList<int>({0, 0})},
                           {"__tags", jsonList(entity.type ? ldtkTagsOf(*entity.type) : List<Text>())},
                           {"__tile", {}},
                           {"__smartColor", entity.color},
                           {"__worldX", (corner + p).x() * m_side},
                           {"__worldY", (corner + p).y() * m_side},
                           {"iid", m_iids.entity(level, marker)},
                           {"defUid", entity.uid},
                           {"width", m_side * marker.span.width()},
                           {"height", m_side * marker.span.height()},
                           {"px", jsonList<int>({p.x() * m_side, p.y() * m_side})},
                           {"fieldInstances", jsonList(fields)}}));
    }
    json.end();
}

} // namespace warren

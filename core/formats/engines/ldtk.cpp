#include "formats/codec.h"
#include "formats/engines/identifiers.h"
#include "formats/engines/tile_atlas.h"
#include "formats/io/json_writer.h"
#include "formats/io/spelling.h"
#include "formats/native/palette_json.h"
#include "render/png_codec.h"
#include "render/skin.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QUuid>

namespace warren {
namespace {

// Keys that LDtk's schema requires and on which a map has no bearing.
constexpr auto projectDefaults =
    R"({"appBuildId": 473702, "backupLimit": 10, "backupOnSave": false, "bgColor": "#40465b",
    "customCommands": [], "defaultPivotX": 0, "defaultPivotY": 0, "exportLevelBg": true, "exportTiled": false,
    "externalLevels": false, "flags": [], "identifierStyle": "Free", "imageExportMode": "None",
    "levelNamePattern": "Level_%idx", "minifyJson": false, "simplifiedExport": false, "toc": [], "worlds": [],
    "worldLayout": "Free", "worldGridWidth": 256, "worldGridHeight": 256, "defaultLevelWidth": 256,
    "defaultLevelHeight": 256})";
constexpr auto layerDefaults = R"({"autoRuleGroups": [], "canSelectWhenInactive": true, "displayOpacity": 1,
    "excludedTags": [], "guideGridHei": 0, "guideGridWid": 0, "hideFieldsWhenInactive": false, "hideInList": false,
    "inactiveOpacity": 1, "intGridValues": [], "intGridValuesGroups": [], "parallaxFactorX": 0, "parallaxFactorY": 0,
    "parallaxScaling": true, "pxOffsetX": 0, "pxOffsetY": 0, "renderInWorldView": true, "requiredTags": [],
    "tilePivotX": 0, "tilePivotY": 0, "uiFilterTags": [], "useAsyncRender": false})";
constexpr auto entityDefaults =
    R"({"allowOutOfBounds": false, "exportToToc": false, "fillOpacity": 1, "hollow": false,
    "keepAspectRatio": false, "limitBehavior": "MoveLastOne", "limitScope": "PerLevel", "lineOpacity": 1,
    "maxCount": 0, "nineSliceBorders": [], "pivotX": 0, "pivotY": 0, "renderMode": "Ellipse", "resizableX": false,
    "resizableY": false, "showName": true, "tags": [], "tileOpacity": 1, "tileRenderMode": "FitInside"})";
constexpr auto fieldDefaults = R"({"__type": "String", "type": "F_String", "allowOutOfLevelRef": true,
    "allowedRefTags": [], "allowedRefs": "OnlySame", "autoChainRef": true, "canBeNull": true,
    "editorAlwaysShow": false, "editorCutLongValues": true, "editorDisplayMode": "Hidden",
    "editorDisplayPos": "Above", "editorDisplayScale": 1, "editorLinkStyle": "StraightArrow",
    "editorShowInWorld": true, "exportToToc": false, "isArray": false, "searchable": false,
    "symmetricalRef": false, "useForSmartColor": false})";
constexpr auto tilesetDefaults = R"({"customData": [], "enumTags": [], "savedSelections": [], "tags": []})";
constexpr auto levelDefaults =
    R"({"__neighbours": [], "__smartColor": "#adadb5", "bgPivotX": 0.5, "bgPivotY": 0.5,
    "fieldInstances": [], "useAutoIdentifier": false, "worldDepth": 0, "worldX": 0, "worldY": 0})";
constexpr auto layerInstanceDefaults = R"({"__opacity": 1, "__pxTotalOffsetX": 0, "__pxTotalOffsetY": 0,
    "autoLayerTiles": [], "entityInstances": [], "gridTiles": [], "intGridCsv": [], "optionalRules": [],
    "pxOffsetX": 0, "pxOffsetY": 0, "seed": 0, "visible": true})";

QJsonObject ldtkObject(const char *defaults, const JsonPairs &pairs = {}) {
    QJsonObject object = QJsonDocument::fromJson(defaults).object();
    for (const auto &[key, value] : pairs)
        object[key] = value;
    return object;
}

class LdtkWriter {
public:
    LdtkWriter(const Map &map, Output &out)
        : m_map(map), m_out(out), m_json(out), m_atlas(map, out), m_size(m_atlas.tilePixels()),
          m_hasArt(out.options.flag("art")) {
        if (m_hasArt)
            m_imageName = out.writeTilesetImage(encodePng(m_atlas.image()));
        defineEntities();
    }

    void write() {
        const QString background = colorText(m_atlas.background());
        m_json.beginObject();
        m_json.put(
            {{"__header__",
              QJsonObject{{"fileType", "LDtk Project JSON"}, {"app", "LDtk"}, {"appVersion", "1.5.3"}}},
             {"jsonVersion", "1.5.3"},
             {"iid", newIid()},
             {"dummyWorldIid", newIid()},
             {"nextUid", m_nextUid},
             {"defaultGridSize", m_size},
             {"defaultEntityWidth", m_size},
             {"defaultEntityHeight", m_size},
             {"defaultLevelBgColor", background}});
        writeDefinitions();
        m_json.beginList("levels");
        m_json.beginObject();
        m_json.put({{"identifier", Identifiers().add(m_out.stem())},
                    {"iid", newIid()},
                    {"uid", LevelUid},
                    {"pxWid", m_map.width() * m_size},
                    {"pxHei", m_map.height() * m_size},
                    {"__bgColor", background}});
        m_json.beginList("layerInstances");
        writeLayer(markerLayer, &LdtkWriter::writeEntities);
        if (m_hasArt)
            writeLayer(artLayer, &LdtkWriter::writeArt);
        writeLayer(layoutLayer, &LdtkWriter::writeIntGrid);
        m_json.end();
        m_json.end(ldtkObject(levelDefaults));
        m_json.end();
        m_json.end(ldtkObject(projectDefaults));
    }

private:
    enum Uid : int { LevelUid, TilesetUid, MarkersUid, ArtUid, LayoutUid, FirstFreeUid };
    struct Layer {
        const char *identifier;
        const char *type;
        int uid;
    };
    static constexpr Layer markerLayer{"Markers", "Entities", MarkersUid};
    static constexpr Layer artLayer{"Art", "Tiles", ArtUid};
    static constexpr Layer layoutLayer{"Layout", "IntGrid", LayoutUid};

    struct Field {
        QString identifier;
        int uid = 0;
    };
    struct Entity {
        QString identifier;
        int uid = 0;
        QString color;
        Identifiers fieldNames = {};
        Field name = {};
        QMap<QString, Field> properties = {};
    };

    /// The same on every export, so that references to them last and diffs stay small.
    QString newIid() {
        return QUuid::createUuidV5(QUuid(), m_out.stem() + u'/' + QString::number(m_iids++))
            .toString(QUuid::WithoutBraces);
    }

    void defineEntities() {
        Identifiers types;
        QStringList renamed;
        const auto identify = [&](Identifiers &names, const QString &wish) {
            QString name = names.add(wish);
            if (name != wish)
                renamed << Tr::tr("%1 became %2").arg(wish, name);
            return name;
        };
        for (const Marker &marker : m_map.markers) {
            Entity &entity = m_entities[marker.type];
            if (entity.identifier.isEmpty()) {
                entity = {identify(types, marker.type), m_nextUid++,
                          colorText(markerColor(marker, m_map.palette))};
                entity.name = {entity.fieldNames.add("name"), m_nextUid++};
            }
            for (const QString &key : marker.properties.keys())
                if (!entity.properties.contains(key))
                    entity.properties[key] = {identify(entity.fieldNames, key), m_nextUid++};
        }
        if (!renamed.isEmpty())
            m_out.warnLost(Tr::tr("these names of marker types and properties: %1").arg(shortList(renamed)));
    }

    void writeDefinitions() {
        const auto layer = [&](const Layer &each, JsonPairs more) {
            return jsonLine(more << JsonPairs{{"identifier", each.identifier},
                                              {"__type", each.type},
                                              {"type", each.type},
                                              {"uid", each.uid},
                                              {"gridSize", m_size}},
                            ldtkObject(layerDefaults));
        };
        QJsonArray values;
        Identifiers kindNames;
        for (int value = tile::Wall; value < m_map.palette.size(); ++value) {
            const Kind &kind = m_map.palette[Tile(value)];
            values << QJsonObject{{"value", value},
                                  {"identifier", kindNames.add(kind.id)},
                                  {"color", colorText(kind.color)},
                                  {"groupUid", 0}};
        }
        m_json.beginObject("defs");
        m_json.beginList("layers");
        m_json.putRaw(layer(markerLayer, {}));
        if (m_hasArt)
            m_json.putRaw(layer(artLayer, {{"tilesetDefUid", TilesetUid}}));
        m_json.putRaw(layer(layoutLayer, {{"intGridValues", values}}));
        m_json.end();

        m_json.beginList("entities");
        for (const Entity &entity : std::as_const(m_entities)) {
            QJsonArray fields;
            for (const Field &field : QList{entity.name} + entity.properties.values())
                fields << ldtkObject(fieldDefaults, {{"identifier", field.identifier}, {"uid", field.uid}});
            m_json.putRaw(jsonLine({{"identifier", entity.identifier},
                                    {"uid", entity.uid},
                                    {"color", entity.color},
                                    {"width", m_size},
                                    {"height", m_size},
                                    {"fieldDefs", fields}},
                                   ldtkObject(entityDefaults)));
        }
        m_json.end();

        m_json.beginList("tilesets");
        if (m_hasArt)
            m_json.putRaw(jsonLine({{"identifier", "Warren"},
                                    {"uid", TilesetUid},
                                    {"relPath", m_imageName},
                                    {"pxWid", m_atlas.imageSize().width()},
                                    {"pxHei", m_atlas.imageSize().height()},
                                    {"__cWid", m_atlas.columns()},
                                    {"__cHei", m_atlas.rows()},
                                    {"tileGridSize", m_size},
                                    {"padding", TileAtlas::margin},
                                    {"spacing", TileAtlas::spacing}},
                                   ldtkObject(tilesetDefaults)));
        m_json.end();
        m_json.end(ldtkObject(R"({"enums": [], "externalEnums": [], "levelFields": []})"));
    }

    void writeLayer(const Layer &layer, void (LdtkWriter::*writeContent)()) {
        m_json.beginObject();
        m_json.put({{"__identifier", layer.identifier},
                    {"__type", layer.type},
                    {"__cWid", m_map.width()},
                    {"__cHei", m_map.height()},
                    {"__gridSize", m_size},
                    {"iid", newIid()},
                    {"levelId", LevelUid},
                    {"layerDefUid", layer.uid}});
        (this->*writeContent)();
        m_json.end(ldtkObject(layerInstanceDefaults));
    }

    static QJsonObject fieldInstance(const Field &field, const QString &value) {
        return {
            {"__identifier", field.identifier},
            {"__type", "String"},
            {"__value", value},
            {"defUid", field.uid},
            {"realEditorValues", QJsonArray{QJsonObject{{"id", "V_String"}, {"params", QJsonArray{value}}}}}};
    }

    void writeEntities() {
        m_json.beginList("entityInstances");
        for (const Marker &marker : m_map.markers) {
            const Entity &entity = m_entities[marker.type];
            QJsonArray fields{fieldInstance(entity.name, marker.name)};
            for (auto each = marker.properties.begin(); each != marker.properties.end(); ++each)
                fields << fieldInstance(entity.properties[each.key()], *each);
            const QPoint p = marker.position;
            m_json.putRaw(jsonLine({{"__identifier", entity.identifier},
                                    {"__grid", QJsonArray{p.x(), p.y()}},
                                    {"__pivot", QJsonArray{0, 0}},
                                    {"__tags", QJsonArray()},
                                    {"__smartColor", entity.color},
                                    {"iid", newIid()},
                                    {"defUid", entity.uid},
                                    {"width", m_size},
                                    {"height", m_size},
                                    {"px", QJsonArray{p.x() * m_size, p.y() * m_size}},
                                    {"fieldInstances", fields}}));
        }
        m_json.end();
    }

    void writeArt() {
        m_json.put({{"__tilesetDefUid", TilesetUid}, {"__tilesetRelPath", m_imageName}});
        m_json.beginList("gridTiles");
        m_atlas.forEachRow([&](int y, TileAtlas::Row row) {
            for (int x = 0; x < m_map.width(); ++x) {
                const int tile = row[size_t(x)] - 1;
                if (tile >= 0)
                    m_json.putRaw(
                        QString::asprintf(R"({"px":[%d,%d],"src":[%d,%d],"f":0,"t":%d,"d":[%d],"a":1})",
                                          x * m_size, y * m_size, m_atlas.corner(tile).x(),
                                          m_atlas.corner(tile).y(), tile, y * m_map.width() + x)
                            .toUtf8());
            }
        });
        m_json.end();
    }

    void writeIntGrid() {
        const Spelling spelling = Spelling::ofNumbers(m_map.palette.size());
        m_json.beginList("intGridCsv");
        for (int y = 0; y < m_map.height(); ++y) {
            m_out.progress.throwIfCancelled();
            m_json.putRaw(spelling.spellRow(m_map.tiles, y).chopped(1));
        }
        m_json.end();
    }

    const Map &m_map;
    Output &m_out;
    JsonWriter m_json;
    TileAtlas m_atlas;
    int m_size;
    bool m_hasArt;
    QString m_imageName;
    QMap<QString, Entity> m_entities;
    int m_nextUid = FirstFreeUid;
    int m_iids = 0;
};

void writeLdtk(const Map &map, Output &out) {
    out.warnLostPinsAndRegions(map);
    LdtkWriter(map, out).write();
}

} // namespace

Codec ldtkCodec() {
    return {.format = {.name = "ldtk",
                       .label = Tr::tr("LDtk project"),
                       .extensions = {"ldtk"},
                       .writeParameters = atlasOptions()
                                          << booleanOption("art", true, Tr::tr("Art"),
                                                           Tr::tr("Add a tile layer with the skin's art.")),
                       .summary = Tr::tr("One level with an IntGrid layer, the art and entities.")},
            .write = writeLdtk};
}

} // namespace warren

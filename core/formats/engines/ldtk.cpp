#include "formats/codec.h"
#include "formats/engines/identifiers.h"
#include "formats/engines/ldtk_art.h"
#include "formats/engines/ldtk_defaults.h"
#include "formats/engines/ldtk_import.h"
#include "formats/engines/tile_atlas.h"
#include "native/json_writer.h"
#include "native/tile_texts.h"
#include "render/png_codec.h"
#include "render/skin.h"

#include <QUuid>

namespace warren {
namespace {

/// The largest level that LDtk's editor offers, in pixels a side.
constexpr int largestLdtkLevel = 4096;

class LdtkWriter {
public:
    LdtkWriter(const Map &map, Output &out)
        : m_map(withMarkerIds(map)), m_out(out), m_json(out.sink()), m_atlas(map, out),
          m_size(m_atlas.tilePixels()), m_exported(out.options.flag("art") ? map : Map(), out),
          m_art(m_exported, m_size, out), m_hasSkin(out.options.flag("art") && m_exported.showsSkin()) {
        if (m_hasSkin)
            m_imageName = out.writeTilesetImage(encodePng(m_atlas.image()));
        defineEntities();
        defineArtLayers();
        if (const Size level = map.size() * m_size;
            std::max(level.width(), level.height()) > largestLdtkLevel)
            out.warn(
                Tr::tr(
                    "The level is %1x%2 pixels, and LDtk's editor offers at most %3 a side. Give a smaller tile size, or export a part.")
                    .arg(level.width())
                    .arg(level.height())
                    .arg(largestLdtkLevel));
    }

    void write() {
        const QString background = colorText(m_atlas.background());
        m_json.beginObject();
        m_json.put({{"__header__", ldtk::object(ldtk::header)},
                    {"jsonVersion", "1.5.3"},
                    {"iid", iid(ProjectIid)},
                    {"dummyWorldIid", iid(WorldIid)},
                    {"nextUid", m_nextUid},
                    {"defaultGridSize", m_size},
                    {"defaultEntityWidth", m_size},
                    {"defaultEntityHeight", m_size},
                    {"defaultLevelBgColor", background}});
        writeDefinitions();
        m_json.beginList("levels");
        m_json.beginObject();
        m_json.put({{"identifier", Identifiers().add(m_out.stem())},
                    {"iid", iid(LevelIid)},
                    {"uid", int(LevelUid)},
                    {"pxWid", m_map.width() * m_size},
                    {"pxHei", m_map.height() * m_size},
                    {"__bgColor", background}});
        m_json.beginList("layerInstances");
        writeLayer(markerLayer, iid(MarkersIid), [this] { writeEntities(); });
        for (int index = 0; index < m_artLayers.size(); ++index)
            writeLayer(m_artLayers[index], iid("art/" + m_artLayers[index].identifier),
                       [&] { writeArtLayer(m_art.layers()[index]); });
        if (m_hasSkin)
            writeLayer(artLayer, tileLayerIid(0), [this] { writeSkin(); });
        writeLayer(layoutLayer, tileLayerIid(m_hasSkin ? 1 : 0), [this] { writeIntGrid(); });
        m_json.end();
        m_json.end(ldtk::keys(ldtk::level));
        m_json.end();
        m_json.end(ldtk::keys(ldtk::project));
    }

private:
    enum Uid : int { LevelUid, TilesetUid, MarkersUid, ArtUid, LayoutUid, FirstFreeUid };
    /// After these come the markers that the map had first, two layers of tiles, and all later markers.
    enum Iid : int { ProjectIid, WorldIid, LevelIid, MarkersIid };
    static constexpr int tileLayers = 2;
    struct Layer {
        QString identifier;
        const char *type;
        int uid;
    };
    static inline const Layer markerLayer{"Markers", "Entities", MarkersUid};
    static inline const Layer artLayer{"Art", "Tiles", ArtUid};
    static inline const Layer layoutLayer{"Layout", "IntGrid", LayoutUid};

    struct Field {
        QString identifier;
        int uid = 0;
    };
    struct Entity {
        QString identifier;
        int uid = 0;
        Field name = {};
        QMap<QString, Field> properties = {};
        QString color = {};
    };

    /// The same on every export, so that references to them last and diffs stay small.
    QString iid(const QString &place) const {
        return QUuid::createUuidV5(QUuid(), m_out.stem() + u'/' + place).toString(QUuid::WithoutBraces);
    }
    QString iid(qint64 place) const { return iid(QString::number(place)); }

    QString tileLayerIid(int layer) const { return iid(MarkersIid + *m_map.ledger.firstCount + 1 + layer); }

    QString entityIid(const Marker &marker) const {
        const qint64 number = marker.id.number;
        return iid(MarkersIid + number + (number > *m_map.ledger.firstCount ? tileLayers : 0));
    }

    /// Every type and property that the map has ever had, so that none moves when another goes.
    QHash<QString, Entity> numberedEntities() {
        QHash<QString, Entity> entities;
        Identifiers typeNames;
        QHash<QString, Identifiers> fieldNames;
        for (const List<Text> &definition : m_map.ledger.definitions) {
            const QString type = definition.first();
            Entity &entity = entities[type];
            if (entity.identifier.isEmpty()) {
                entity = {typeNames.add(type), m_nextUid++};
                entity.name = {fieldNames[type].add("name"), m_nextUid++};
            }
            if (definition.size() > 1)
                entity.properties[definition[1]] = {fieldNames[type].add(definition[1]), m_nextUid++};
        }
        return entities;
    }

    void defineEntities() {
        const QHash<QString, Entity> numbered = numberedEntities();
        QStringList renamed;
        const auto noteName = [&](const QString &wish, const QString &name) {
            if (name != wish)
                renamed << Tr::tr("%1 became %2").arg(wish, name);
        };
        for (const Marker &marker : m_map.markers) {
            const Entity known = numbered[marker.type];
            Entity &entity = m_entities[marker.type];
            if (entity.identifier.isEmpty()) {
                entity = {known.identifier, known.uid, known.name};
                entity.color = colorText(markerColor(marker, m_map.palette));
                noteName(marker.type, entity.identifier);
            }
            for (const Text &key : marker.properties.keys()) {
                if (!entity.properties.contains(key)) {
                    entity.properties[key] = known.properties[key];
                    noteName(key, known.properties[key].identifier);
                }
            }
        }
        if (!renamed.isEmpty())
            m_out.warnLost(Tr::tr("these names of marker types and properties: %1").arg(shortList(renamed)));
    }

    void defineArtLayers() {
        // Far enough on that a new type of marker moves none.
        constexpr int firstArtUid = 100'000;
        if (m_art.layers().isEmpty())
            return;
        m_firstSheetUid = std::max(m_nextUid, firstArtUid);
        m_nextUid = m_firstSheetUid + int(m_art.sheets().size());
        Identifiers names;
        for (const Layer &own : {markerLayer, artLayer, layoutLayer})
            names.add(own.identifier);
        for (const LdtkArt::Layer &layer : m_art.layers())
            m_artLayers << Layer{names.add(layer.source->name), "Tiles", m_nextUid++};
    }

    void writeTilesets() {
        Identifiers names;
        const auto add = [&](const LdtkArt::Sheet &sheet, int uid) {
            m_json.add(jsonLine({{"identifier", names.add(sheet.name)},
                                 {"uid", uid},
                                 {"relPath", sheet.file},
                                 {"pxWid", sheet.pixels.width()},
                                 {"pxHei", sheet.pixels.height()},
                                 {"__cWid", sheet.tiles.width()},
                                 {"__cHei", sheet.tiles.height()},
                                 {"tileGridSize", m_size},
                                 {"padding", sheet.margin},
                                 {"spacing", sheet.spacing}},
                                ldtk::keys(ldtk::tileset)));
        };
        m_json.beginList("tilesets");
        if (m_hasSkin)
            add({"Warren",
                 m_imageName,
                 m_atlas.imageSize(),
                 {m_atlas.columns(), m_atlas.rows()},
                 TileAtlas::margin,
                 TileAtlas::spacing},
                TilesetUid);
        for (int index = 0; index < m_art.sheets().size(); ++index)
            add(m_art.sheets()[index], m_firstSheetUid + index);
        m_json.end();
    }

    void writeDefinitions() {
        const auto layer = [&](const Layer &each, const JsonPairs &more) {
            return jsonLine(more + JsonPairs{{"identifier", each.identifier},
                                             {"__type", each.type},
                                             {"type", each.type},
                                             {"uid", each.uid},
                                             {"gridSize", m_size}},
                            ldtk::keys(ldtk::layer));
        };
        List<JsonText> values;
        Identifiers kindNames;
        for (int value = tile::Wall; value < m_map.palette.size(); ++value) {
            const Kind &kind = m_map.palette[Tile(value)];
            values << ldtk::object(
                ldtk::intGridValue,
                {{"value", value}, {"identifier", kindNames.add(kind.id)}, {"color", colorText(kind.color)}});
        }
        m_json.beginObject("defs");
        m_json.beginList("layers");
        m_json.add(layer(markerLayer, {}));
        for (int index = 0; index < m_artLayers.size(); ++index)
            m_json.add(
                layer(m_artLayers[index], {{"tilesetDefUid", m_firstSheetUid + m_art.layers()[index].sheet},
                                           {"displayOpacity", m_art.layers()[index].source->opacity}}));
        if (m_hasSkin)
            m_json.add(layer(artLayer, {{"tilesetDefUid", int(TilesetUid)}}));
        m_json.add(layer(layoutLayer, {{"intGridValues", jsonList(values)}}));
        m_json.end();

        m_json.beginList("entities");
        for (const Entity &entity : std::as_const(m_entities)) {
            List<JsonText> fields;
            for (const Field &field : QList{entity.name} + entity.properties.values())
                fields << ldtk::object(ldtk::field, {{"identifier", field.identifier}, {"uid", field.uid}});
            m_json.add(jsonLine({{"identifier", entity.identifier},
                                 {"uid", entity.uid},
                                 {"color", entity.color},
                                 {"width", m_size},
                                 {"height", m_size},
                                 {"fieldDefs", jsonList(fields)}},
                                ldtk::keys(ldtk::entity)));
        }
        m_json.end();

        writeTilesets();
        m_json.end(ldtk::keys(ldtk::definitions));
    }

    void writeLayer(const Layer &layer, const QString &layerIid, const std::function<void()> &writeContent) {
        m_json.beginObject();
        m_json.put({{"__identifier", layer.identifier},
                    {"__type", layer.type},
                    {"__cWid", m_map.width()},
                    {"__cHei", m_map.height()},
                    {"__gridSize", m_size},
                    {"iid", layerIid},
                    {"levelId", int(LevelUid)},
                    {"layerDefUid", layer.uid}});
        writeContent();
        m_json.end(ldtk::keys(ldtk::layerInstance));
    }

    static JsonText fieldInstance(const Field &field, const Text &value) {
        const JsonText editorValue = jsonObject({{"id", "V_String"}, {"params", jsonList<Text>({value})}});
        return jsonObject({{"__identifier", field.identifier},
                           {"__type", "String"},
                           {"__value", value},
                           {"__tile", {}},
                           {"defUid", field.uid},
                           {"realEditorValues", jsonList<JsonText>({editorValue})}});
    }

    void writeEntities() {
        m_json.beginList("entityInstances");
        for (const Marker &marker : m_map.markers) {
            const Entity &entity = m_entities[marker.type];
            List<JsonText> fields{fieldInstance(entity.name, marker.name)};
            for (const auto &[key, value] : marker.properties)
                fields << fieldInstance(entity.properties[key], value);
            const Point p = marker.position;
            m_json.add(jsonLine({{"__identifier", entity.identifier},
                                 {"__grid", jsonList<int>({p.x(), p.y()})},
                                 {"__pivot", jsonList<int>({0, 0})},
                                 {"__tags", jsonList<int>({})},
                                 {"__tile", {}},
                                 {"__smartColor", entity.color},
                                 {"__worldX", p.x() * m_size},
                                 {"__worldY", p.y() * m_size},
                                 {"iid", entityIid(marker)},
                                 {"defUid", entity.uid},
                                 {"width", m_size},
                                 {"height", m_size},
                                 {"px", jsonList<int>({p.x() * m_size, p.y() * m_size})},
                                 {"fieldInstances", jsonList(fields)}}));
        }
        m_json.end();
    }

    void writeArtLayer(const LdtkArt::Layer &layer) {
        m_json.put({{"__tilesetDefUid", m_firstSheetUid + layer.sheet},
                    {"__tilesetRelPath", m_art.sheets()[layer.sheet].file},
                    {"__opacity", layer.source->opacity},
                    {"visible", layer.source->isVisible},
                    {"__pxTotalOffsetX", layer.offset.x()},
                    {"__pxTotalOffsetY", layer.offset.y()},
                    {"pxOffsetX", layer.offset.x()},
                    {"pxOffsetY", layer.offset.y()}});
        m_json.beginList("gridTiles");
        m_art.writeTiles(layer, m_json);
        m_json.end();
    }

    void writeSkin() {
        m_json.put({{"__tilesetDefUid", int(TilesetUid)}, {"__tilesetRelPath", m_imageName}});
        m_json.beginList("gridTiles");
        m_atlas.forEachRow([&](int y, TileAtlas::Row row) {
            for (int x = 0; x < m_map.width(); ++x) {
                const int tile = row[size_t(x)] - 1;
                if (tile >= 0)
                    m_json.putRaw(
                        ldtkTile(Point(x, y) * m_size, m_atlas.corner(tile), 0, tile, y * m_map.width() + x));
            }
        });
        m_json.end();
    }

    void writeIntGrid() {
        const TileTexts texts = TileTexts::ofNumbers(m_map.palette.size());
        m_json.beginList("intGridCsv");
        for (int y = 0; y < m_map.height(); ++y) {
            m_out.progress.throwIfCancelled();
            m_json.putRaw(viewOf(QByteArrayView(texts.joinRow(m_map.tiles, y)).chopped(1)));
        }
        m_json.end();
    }

    const Map m_map;
    Output &m_out;
    JsonWriter m_json;
    TileAtlas m_atlas;
    int m_size;
    ExportedArt m_exported;
    LdtkArt m_art;
    QList<Layer> m_artLayers;
    int m_firstSheetUid = 0;
    bool m_hasSkin;
    QString m_imageName;
    QMap<QString, Entity> m_entities;
    int m_nextUid = FirstFreeUid;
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
                       .readParameters = ldtkReadOptions(),
                       .writeParameters = atlasOptions() << booleanOption(
                                              "art", true, Tr::tr("Art"),
                                              Tr::tr("Add the art layers, or a tile layer in the skin.")),
                       .summary = Tr::tr("One level with an IntGrid layer, the art and entities.")},
            .recognises = isLdtk,
            .read = readLdtk,
            .write = writeLdtk};
}

} // namespace warren

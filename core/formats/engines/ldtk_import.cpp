#include "formats/engines/ldtk_import.h"

#include "formats/engines/ldtk_gates.h"
#include "formats/engines/ldtk_rules.h"
#include "formats/engines/ldtk_types.h"
#include "formats/files.h"
#include "formats/io/image_files.h"
#include "formats/io/legend.h"
#include "formats/project/level_reading.h"
#include "formats/tiled/tiled_document.h"
#include "formats/tiled/tiled_solids.h"
#include "model/grid_builder.h"
#include "render/art_images.h"

#include <QDir>
#include <QRegularExpression>

#include <cmath>

namespace warren {
namespace {

/// The levels of a project, with their layers even where those lie in files of their own.
struct LdtkLevels {
    QList<QJsonObject> levels;
    /// For each, why it could not be read, or nothing.
    QList<Message> faults;

    LdtkLevels(const QJsonObject &project, const Input &input) {
        QJsonArray listed = project["levels"].toArray();
        for (const auto world : project["worlds"].toArray())
            for (const auto level : world.toObject().value("levels").toArray())
                listed.append(level);
        if (listed.isEmpty())
            throw Error(Tr::tr("The project has no level."));
        limits::checkCount(listed.size(), limits::levels, phrase("levels in a project"));
        for (const auto each : std::as_const(listed)) {
            QJsonObject &level = levels.emplaceBack(each.toObject());
            Message &fault = faults.emplaceBack();
            const QString path =
                QFileInfo(input.path).dir().filePath(level.value("externalRelPath").toString());
            if (level.value("layerInstances").isArray())
                continue;
            try {
                if (!QFileInfo(path).isFile())
                    throw Error(Tr::tr("The level's own file, %1, is missing.").arg(path));
                level["layerInstances"] =
                    within(path, [&] {
                        return parseTiledJson(withoutByteOrderMark(readFileBytes(path)));
                    }).value("layerInstances");
            } catch (const Error &error) {
                fault = error.message();
            }
        }
    }
};

/// The kind that a value's name suggests, or nothing.
QString kindForValue(const QString &identifier) {
    const QString name = identifier.toLower();
    for (const QString &id : {name, name.chopped(name.endsWith(u's'))})
        if (Palette().find(id))
            return id;
    return name.isEmpty() || name.contains(u"wall") || name.contains(u"solid") || name.contains(u"colli")
               ? "wall"
               : "";
}

/// Whether a value that names no kind can be walked on. In a layer that is named for what collides, only if
/// its own name says so.
bool isOpenValue(const QString &identifier, const QString &layer) {
    static const QRegularExpression open("ladder|stair|rope|vine|water|bridge|door|floor|path|empty|trigger|"
                                         "spawn|checkpoint|(^|_)(air|open|walkable|passable)($|_)",
                                         QRegularExpression::CaseInsensitiveOption);
    return !soundsSolid(layer) || identifier.contains(open);
}

class LdtkReader {
public:
    LdtkReader(const QJsonObject &definitions, const LdtkTypes &types, const QJsonObject &level, Input &input)
        : m_input(input), m_definitions(definitions), m_level(level), m_types(types), m_images(input),
          m_gates(ldtkGates(definitions)), m_legend(input, m_gates) {}

    Map read() {
        const QJsonArray instances = m_level["layerInstances"].toArray();
        m_grid = chosenIntGrid(instances);
        m_cell = std::clamp(m_grid["__gridSize"].toInt(), 1, limits::artTilePixels);
        const TileGrid layout = readLayout();
        m_art.cellSize = {m_cell, m_cell};
        // LDtk lists its layers from the top down.
        for (qsizetype index = instances.size(); index-- > 0;) {
            m_input.request.progress.throwIfCancelled();
            const QJsonObject instance = instances[index].toObject();
            within(Tr::tr("Layer '%1'").arg(instance["__identifier"].toString()), [&] {
                addEntities(instance, layout.rect());
                addArt(instance, layout.size());
            });
        }
        if (m_approximated > 0)
            m_input.warn(Tr::tr("Rules that use noise or random offsets now use plain chance: %1.")
                             .arg(m_approximated));
        for (const QString &warning : m_types.warnings())
            m_input.warn(warning);
        Map map = m_legend.finish(layout);
        map.markerTypes = m_types.types(m_cell, [this](const QJsonValue &uid) {
            const bool hasFile = withUid(m_definitions["tilesets"], uid).value("relPath").isString();
            return hasFile && useTileset(uid) ? &m_art.tilesets.at(m_rules.tileset) : nullptr;
        });
        if (!m_art.tilesets.isEmpty())
            map.art = m_art;
        return map;
    }

private:
    QJsonObject definitionOf(const QJsonObject &instance) const {
        return withUid(m_definitions["layers"], instance["layerDefUid"]);
    }

    /// The one that the option names, or else the one that most rules read. Without any, the first layer of
    /// tiles.
    QJsonObject chosenIntGrid(const QJsonArray &instances) {
        QList<QJsonObject> grids;
        QStringList names;
        for (const auto each : instances) {
            if (each.toObject().value("__type") == "IntGrid") {
                grids << each.toObject();
                names << grids.last().value("__identifier").toString();
            }
        }
        m_input.result.layers = names;
        const QString wanted = m_input.options.text("layer");
        if (!wanted.isEmpty() && !names.contains(wanted))
            throw Error(
                Tr::tr("There is no tile layer '%1'. The layers are %2.").arg(wanted, shortList(names)));
        if (instances.isEmpty())
            throw Error(Tr::tr("The map has no tile layer."));
        if (grids.isEmpty()) {
            m_input.warn(Tr::tr("The level has no IntGrid layer, so all of it was read as floor."));
            return instances.last().toObject();
        }
        const auto likelihood = [&](const QJsonObject &grid) {
            qsizetype readers = definitionOf(grid).value("autoRuleGroups").toArray().size();
            for (const auto layer : m_definitions["layers"].toArray())
                readers += layer.toObject().value("autoSourceLayerDefUid") == grid["layerDefUid"];
            return std::pair(kindForValue(grid["__identifier"].toString()) == u"wall", readers);
        };
        QJsonObject grid =
            wanted.isEmpty() ? std::ranges::max(grids, {}, likelihood) : grids[names.indexOf(wanted)];
        if (wanted.isEmpty() && grids.size() > 1)
            m_input.warn(Tr::tr("Of the IntGrid layers %1, the layout was read from '%2'.")
                             .arg(shortList(names), grid.value("__identifier").toString()),
                         Tr::tr("Pick one with --option layer=NAME."));
        return grid;
    }

    TileGrid readLayout() {
        const Size size = limits::checkedMapSize(m_grid["__cWid"].toInteger(), m_grid["__cHei"].toInteger());
        const QJsonArray values = m_grid["intGridCsv"].toArray();
        const qint64 cells = qint64(size.width()) * size.height();
        if (m_grid["__type"] == "IntGrid" && values.size() != cells)
            throw Error(Tr::tr("The data holds %1 cells, but its size is %2.").arg(values.size()).arg(cells));
        QMap<int, qint64> counts;
        for (const auto value : values)
            ++counts[value.toInt()];

        QMap<int, Meaning> meanings;
        for (const auto each : definitionOf(m_grid).value("intGridValues").toArray()) {
            const QJsonObject entry = each.toObject();
            const int value = entry["value"].toInt();
            const QString name = entry["identifier"].toString();
            const QString gate = ldtkGateNamed(m_gates, name);
            QString guess = gate.isEmpty() ? kindForValue(name) : gate;
            // Rules must still tell two kinds of wall apart.
            const bool isTaken = m_rules.kinds.values().contains(guess);
            const Kind own{.id = name.isEmpty() ? QString("value_%1").arg(value) : name,
                           .name = name,
                           .color = entry["color"].toString().right(6).toUInt(nullptr, 16) & 0xffffff,
                           .walkable =
                               guess.isEmpty() && isOpenValue(name, m_grid.value("__identifier").toString())};
            meanings[value] = m_legend.resolve(QString::number(value), counts.value(value),
                                               isTaken ? QString() : guess, own);
            m_input.result.legend.last().name = name;
            m_rules.kinds[value] = m_legend.palette()[meanings[value].tile].id;
            m_rules.groups[value] = entry["groupUid"].toInt();
        }
        // Where floor has a value of its own, as in Warren's exports, the empty cells are outside the level.
        meanings[0] = m_legend.resolve("0", counts.value(0),
                                       m_rules.kinds.values().contains("floor") ? "nothing" : "floor");
        m_rules.kinds[0] = m_legend.palette()[meanings[0].tile].id;
        return buildGrid(size.width(), size.height(), m_input.request.progress.part(0, 0.5),
                         [&](int y, std::span<Tile> row) {
                             for (int x = 0; x < size.width(); ++x) {
                                 const Meaning meaning = meanings.value(
                                     values.at(qsizetype(y) * size.width() + x).toInt(), meanings[0]);
                                 row[size_t(x)] = meaning.tile;
                                 m_legend.place(meaning, {x, y});
                             }
                         });
    }

    void addEntities(const QJsonObject &instance, const Rect &bounds) {
        for (const auto each : instance["entityInstances"].toArray())
            m_legend.addMarker(m_types.markerOf(each.toObject(), m_level, m_cell, bounds));
    }

    Bytes imageOf(const QJsonObject &tileset) {
        if (const QString path = tileset["relPath"].toString(); !path.isEmpty())
            return m_images.load(QFileInfo(m_input.path).dir().filePath(path));
        // Such as the icons that are built into LDtk.
        m_input.warn(Tr::tr("The tileset '%1' has no image file, so its tiles cannot be shown.")
                         .arg(tileset["identifier"].toString()));
        return {};
    }

    /// Sets the tileset and its columns in m_rules. False if the layer has none.
    bool useTileset(const QJsonValue &uid) {
        const QJsonObject json = withUid(m_definitions["tilesets"], uid);
        if (json.isEmpty())
            return false;
        if (!m_tilesets.contains(uid.toInt())) {
            limits::checkCount(m_art.tilesets.size() + 1, limits::tilesets, phrase("tilesets in a map"));
            const auto pixels = [&](const char *key, int least) {
                return std::clamp(json[key].toInt(), least, limits::artTilePixels);
            };
            m_tilesets[uid.toInt()] = int(m_art.tilesets.size());
            m_art.tilesets << ArtTileset{.name = json["identifier"].toString(),
                                         .tileSize = {pixels("tileGridSize", 1), pixels("tileGridSize", 1)},
                                         .image = imageOf(json),
                                         .margin = pixels("padding", 0),
                                         .spacing = pixels("spacing", 0)};
        }
        m_rules.tileset = m_tilesets[uid.toInt()];
        m_rules.columns = std::max(1, json["__cWid"].toInt());
        return true;
    }

    /// Tiles that lie on others go to further layers.
    void addStoredTiles(const QJsonArray &tiles, const ArtLayer &layer) {
        List<ArtLayer> layers{layer};
        const ArtTileset &tileset = m_art.tilesets.at(m_rules.tileset);
        const Size sheet = tilesOfSheet(tileset, sheetSize(tileset));
        // LDtk counts a part of a tile at the sheet's edge as a column.
        const int columns = sheet.isEmpty() ? m_rules.columns : sheet.width();
        for (const auto each : tiles) {
            const QJsonValue tile = each;
            const Point cell(tile["px"][0].toInt() / m_cell, tile["px"][1].toInt() / m_cell);
            const int id = std::clamp(tile["t"].toInt(), 0, ArtTile::largestId), flips = tile["f"].toInt();
            if (!layer.cells.origins.contains(cell))
                continue;
            int index = 0;
            while (index < layers.size() && !layers.at(index).cells.at(cell).isEmpty())
                ++index;
            limits::checkCount(m_art.layers.size() + index + 1, limits::layers,
                               phrase("art layers in a map"));
            if (index == layers.size()) {
                layers << layer;
                layers.last().name += ' ' + std::to_string(index + 1);
            }
            const ArtTile art(m_rules.tileset, id / m_rules.columns * columns + id % m_rules.columns,
                              (flips & 1 ? ArtTile::Horizontal : 0U) | (flips & 2 ? ArtTile::Vertical : 0U));
            layers[index].cells.write({cell, cell}, std::span(&art, 1), CellOrigin::Imported);
        }
        m_art.layers += layers;
    }

    void addArt(const QJsonObject &instance, Size size) {
        if (!useTileset(instance["__tilesetDefUid"]))
            return;
        const QString name = instance["__identifier"].toString();
        if (instance["__gridSize"].toInt() != m_cell)
            return m_input.warn(
                Tr::tr("The layer '%1' has cells of another size, and was left out.").arg(name));
        const auto pixels = [&](const char *key) {
            return std::clamp(instance[key].toInt(), -(1 << 17), 1 << 17);
        };
        ArtLayer layer{.name = name,
                       .cells = ArtCells(size),
                       .seed = int(m_art.layers.size()),
                       .isVisible = instance["visible"].toBool(true),
                       .opacity = std::clamp(instance["__opacity"].toDouble(1), 0.0, 1.0),
                       .offset = {pixels("__pxTotalOffsetX"), pixels("__pxTotalOffsetY")}};
        const QJsonObject definition = definitionOf(instance);
        const QJsonValue source =
            instance["__type"] == "IntGrid" ? instance["layerDefUid"] : definition["autoSourceLayerDefUid"];
        if (instance["__type"] == "Tiles" || source != m_grid["layerDefUid"])
            return addStoredTiles(
                instance[instance["__type"] == "Tiles" ? u"gridTiles" : u"autoLayerTiles"].toArray(), layer);
        const LdtkRules rules = ldtkRules(definition, instance["optionalRules"].toArray(), m_rules);
        m_approximated += rules.approximated;
        layer.rules = rules.rules;
        for (const Text &kind : std::as_const(m_rules.kinds))
            layer.kinds << kind;
        limits::checkCount(m_art.layers.size() + 1, limits::layers, phrase("art layers in a map"));
        m_art.layers << layer;
    }

    Input &m_input;
    const QJsonObject m_definitions, m_level;
    const LdtkTypes &m_types;
    ImageFiles m_images;
    const Palette m_gates;
    Legend m_legend;
    /// The instance of the layer that is the layout, and the side of its cells.
    QJsonObject m_grid;
    int m_cell = 1;
    LdtkRuleContext m_rules;
    /// The indices of the tilesets, by their uids.
    QMap<int, int> m_tilesets;
    Art m_art;
    int m_approximated = 0;
};

} // namespace

List<Parameter> ldtkReadOptions() {
    return {levelOption(),
            {"layer", Parameter::Type::Text, "", Tr::tr("Layer"),
             Tr::tr("The IntGrid layer that is the layout.")}};
}

bool isLdtk(const Input &input) {
    return input.firstCharacter() == '{' && input.bytes.contains("\"jsonVersion\"") &&
           input.bytes.contains("\"defs\"");
}

Map readLdtk(Input &input) {
    const QJsonObject project = parseTiledJson(input.bytes), definitions = project["defs"].toObject();
    const LdtkLevels all(project, input);
    QStringList names;
    for (const QJsonObject &level : all.levels)
        names << LdtkTypes::fileOf(level);
    const qsizetype index = chosenLevel(names, input);
    if (!all.faults[index].isEmpty())
        throw Error(all.faults[index]);
    return LdtkReader(definitions, LdtkTypes(definitions, all.levels), all.levels[index], input).read();
}

World readLdtkWorld(Input &input) {
    const QJsonObject project = parseTiledJson(input.bytes), definitions = project["defs"].toObject();
    const LdtkLevels all(project, input);
    const LdtkTypes types(definitions, all.levels);
    World world;
    for (qsizetype index = 0; index < all.levels.size(); ++index) {
        const QString name = LdtkTypes::fileOf(all.levels[index]);
        input.request.progress.report(double(index) / double(all.levels.size()));
        world.levels << readLevel(name, input, [&](Input &own) {
            if (!all.faults[index].isEmpty())
                throw Error(all.faults[index]);
            return LdtkReader(definitions, types, all.levels[index], own).read();
        });
        // In a linear layout, LDtk gives the levels no positions.
        Level &level = world.levels.last();
        const QJsonObject &json = all.levels[index];
        if (const QPointF pixels(json["worldX"].toDouble(), json["worldY"].toDouble());
            pixels != QPointF(-1, -1) && level.fault.isEmpty())
            level.position = levelPosition(
                pixels, QSizeF(1, 1) * std::round(json["pxWid"].toDouble() / level.map.width()));
    }
    // Play begins on the first level, and LDtk's order means nothing.
    if (Level *first = std::ranges::find_if(world.levels,
                                            [](const Level &level) { return level.map.start().has_value(); });
        first != world.levels.end())
        std::rotate(world.levels.begin(), first, first + 1);
    return world;
}

} // namespace warren

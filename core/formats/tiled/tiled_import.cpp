#include "formats/tiled/tiled_import.h"

#include "formats/io/grid_builder.h"
#include "formats/io/legend.h"
#include "formats/tiled/tiled_cells.h"
#include "formats/tiled/tiled_tilesets.h"
#include "model/input_limits.h"

#include <cmath>

namespace warren {
namespace {

constexpr quint32 gidBits = 0x0fffffff;

struct TiledLayer {
    QJsonObject fields;
    /// With its groups: "group/layer".
    QString path = {};
    bool visible = true;
    /// In pixels.
    QPointF offset = {};

    bool is(QStringView type) const { return fields["type"].toString() == type; }
};

void collectLayers(const TiledLayer &group, QList<TiledLayer> &layers) {
    for (const auto each : group.fields["layers"].toArray()) {
        const QJsonObject fields = each.toObject();
        const TiledLayer layer{
            fields,
            (group.path.isEmpty() ? QString() : group.path + u'/') + fields["name"].toString().left(256),
            group.visible && tiledNumber(fields, "visible", 1) != 0,
            group.offset + QPointF(tiledNumber(fields, "offsetx"), tiledNumber(fields, "offsety"))};
        if (layer.is(u"group"))
            collectLayers(layer, layers);
        else if (layers.size() < limits::layers)
            layers << layer;
        else
            throw Error(Tr::tr("Too many layers: the limit is %1 a map.").arg(limits::layers));
    }
}

QStringList layerPaths(const QList<TiledLayer> &layers) {
    QStringList paths;
    for (const TiledLayer &layer : layers)
        paths << layer.path;
    return paths;
}

QList<TiledLayer> chosenLayers(QList<TiledLayer> layers, Input &input) {
    for (const TiledLayer &layer : std::as_const(layers))
        if (layer.is(u"imagelayer"))
            input.warn(Tr::tr("The image layer '%1' was left out.").arg(layer.path));
    layers.removeIf([](const TiledLayer &layer) { return !layer.is(u"tilelayer"); });
    if (layers.isEmpty())
        throw Error(Tr::tr("The map has no tile layer."));
    const QStringList all = input.result.layers = layerPaths(layers);
    if (const QString wanted = input.options.text("layer"); !wanted.isEmpty()) {
        layers.removeIf([&](const TiledLayer &layer) {
            return (all.contains(wanted) ? layer.path : layer.fields["name"].toString()) != wanted;
        });
        if (layers.isEmpty())
            throw Error(
                Tr::tr("There is no tile layer '%1'. The layers are %2.").arg(wanted, shortList(all)));
    } else if (std::ranges::any_of(layers, &TiledLayer::visible)) {
        const auto hidden = std::ranges::stable_partition(layers, &TiledLayer::visible);
        if (!hidden.empty())
            input.warn(Tr::tr("Hidden layers were left out: %1.")
                           .arg(shortList(layerPaths({hidden.begin(), hidden.end()}))));
        layers.resize(layers.size() - std::ssize(hidden));
    }
    if (layers.size() > 1)
        input.warn(Tr::tr("The layers %1 were flattened into one, in which the topmost tile wins.")
                       .arg(shortList(layerPaths(layers))),
                   Tr::tr("Pick one with --option layer=NAME."));
    return layers;
}

/// A whole layer, or a chunk of an infinite one.
struct CellBlock {
    const TiledLayer *layer;
    QJsonObject holder;
    QRect area;
};

class TiledImporter {
public:
    TiledImporter(const TiledDocument &document, Input &input)
        : m_document(document), m_input(input),
          m_tileSize(std::max(1.0, tiledNumber(document.root, "tilewidth")),
                     std::max(1.0, tiledNumber(document.root, "tileheight"))) {}

    Map read() {
        QList<TiledLayer> all;
        collectLayers({m_document.root}, all);
        const QList<TiledLayer> layers = chosenLayers(all, m_input);
        const QList<CellBlock> blocks = cellBlocks(layers);
        const TiledTilesets tilesets(m_document.root["tilesets"].toArray(), m_input);
        // calloc leaves memory untouched until the data proves to be as large as it claims.
        m_cells.reset(static_cast<std::uint16_t *>(
            std::calloc(size_t(m_bounds.width()) * size_t(m_bounds.height()), sizeof(std::uint16_t))));
        if (!m_cells)
            throw std::bad_alloc();
        // From the top down, so that tiles which never show become no kind.
        for (qsizetype i = blocks.size(); i-- > 0;) {
            m_input.request.progress.report(0.8 * double(blocks.size() - i - 1) / double(blocks.size()));
            within(Tr::tr("Layer '%1'").arg(blocks[i].layer->path), [&] { layUnder(blocks[i]); });
        }
        if (m_flags & ~gidBits)
            m_input.warn(Tr::tr("Flipped and rotated tiles were read as their plain forms."));

        Legend legend(m_input, tilesets.palette());
        QMap<QString, quint32> art;
        TileGrid tiles = resolveTiles(tilesets, legend, art);
        addObjects(all, legend);
        Map map = legend.finish(std::move(tiles));
        map.skin.tileset = tilesets.art(art);
        return map;
    }

private:
    QRect blockArea(const QJsonObject &holder, QPointF offset) const {
        const QJsonObject &root = m_document.root;
        const QSize size =
            limits::checkedMapSize(tiledInteger(holder, "width", tiledInteger(root, "width")),
                                   tiledInteger(holder, "height", tiledInteger(root, "height")));
        const double x = tiledNumber(holder, "x") + std::round(offset.x() / m_tileSize.width());
        const double y = tiledNumber(holder, "y") + std::round(offset.y() / m_tileSize.height());
        constexpr double farthest = 1 << 29;
        if (std::max(std::abs(x), std::abs(y)) > farthest)
            throw Error(Tr::tr("A chunk lies too far out: the limit of the map size is %1 tiles a side.")
                            .arg(limits::mapSide));
        return {QPoint(int(x), int(y)), size};
    }

    /// Also finds the map's bounds, and checks them against the limits.
    QList<CellBlock> cellBlocks(const QList<TiledLayer> &layers) {
        const bool infinite = tiledNumber(m_document.root, "infinite") != 0;
        const auto declared = [&] { return blockArea({}, {}); };
        m_bounds = infinite ? QRect() : declared();
        QList<CellBlock> blocks;
        qint64 cells = 0;
        for (const TiledLayer &layer : layers) {
            const bool chunked = infinite || layer.fields.contains("chunks");
            for (const auto each : chunked ? layer.fields["chunks"].toArray() : QJsonArray{layer.fields}) {
                const QRect area = blockArea(each.toObject(), layer.offset);
                blocks << CellBlock{&layer, each.toObject(), area};
                m_bounds |= area;
                cells += qint64(area.width()) * area.height();
            }
        }
        if (m_bounds.isNull())
            m_bounds = declared();
        limits::checkedMapSize(m_bounds.width(), m_bounds.height());
        if (cells > limits::layerTiles)
            throw Error(
                Tr::tr(
                    "The layers are too large when decompressed: the limit is %1 tiles in all. Pick one with --option layer=NAME.")
                    .arg(limits::layerTiles));
        if (!m_bounds.topLeft().isNull())
            m_input.warn(
                Tr::tr("The map starts at %1,%2, which became 0,0.").arg(m_bounds.x()).arg(m_bounds.y()));
        return blocks;
    }

    std::uint16_t symbolOf(quint32 gid) {
        std::uint16_t &symbol = gid < m_nearSymbols.size() ? m_nearSymbols[gid] : m_farSymbols[gid];
        if (symbol == 0) {
            if (std::ssize(m_symbols) > limits::distinctTiles)
                throw Error(
                    Tr::tr("Too many different tiles: the limit is %1 a map.").arg(limits::distinctTiles));
            symbol = std::uint16_t(m_symbols.size());
            m_symbols.push_back({gid});
        }
        ++m_symbols[symbol].count;
        return symbol;
    }

    /// Fills the cells that are still empty.
    void layUnder(const CellBlock &block) {
        const QRect area = block.area.translated(-m_bounds.topLeft());
        qsizetype rowStart = qsizetype(area.y()) * m_bounds.width() + area.x();
        size_t x = 0;
        const auto width = size_t(area.width());
        decodeTiledCells(m_document, block.layer->fields, block.holder, qint64(width) * area.height(),
                         [&](std::span<const quint32> gids) {
                             m_input.request.progress.throwIfCancelled();
                             while (!gids.empty()) {
                                 const size_t count = std::min(gids.size(), width - x);
                                 std::uint16_t *cells = m_cells.get() + rowStart + x;
                                 for (size_t i = 0; i < count; ++i) {
                                     if ((gids[i] & gidBits) != 0 && cells[i] == 0) {
                                         m_flags |= gids[i];
                                         cells[i] = symbolOf(gids[i] & gidBits);
                                     }
                                 }
                                 gids = gids.subspan(count);
                                 x = (x + count) % width;
                                 rowStart += x == 0 ? m_bounds.width() : 0;
                             }
                         });
    }

    /// `art` gets a tile for each kind that the file did not state.
    TileGrid resolveTiles(const TiledTilesets &tilesets, Legend &legend, QMap<QString, quint32> &art) {
        QMap<quint32, size_t> byGid;
        m_symbols.front().count = qint64(m_bounds.width()) * m_bounds.height();
        for (size_t i = 1; i < m_symbols.size(); ++i) {
            byGid[m_symbols[i].gid] = i;
            m_symbols.front().count -= m_symbols[i].count;
        }
        std::vector<Meaning> meanings(m_symbols.size());
        for (const size_t i : std::as_const(byGid)) {
            const auto [gid, count] = m_symbols[i];
            const QString symbol = QString::number(gid);
            if (const auto stated = tilesets.statedKind(gid); stated && legend.given(symbol).isEmpty()) {
                meanings[i].tile = *stated;
                continue;
            }
            meanings[i] = legend.resolve(symbol, count, tilesets.likelyKind(gid), tilesets.newKind(gid));
            if (meanings[i].marker.isEmpty())
                art[legend.palette()[meanings[i].tile].id] = gid;
        }
        if (m_symbols.front().count > 0 && (!art.isEmpty() || !legend.given("0").isEmpty()))
            meanings.front() = legend.resolve("0", m_symbols.front().count, "nothing");
        return buildGrid(m_bounds.width(), m_bounds.height(), m_input.request.progress.part(0.8, 1),
                         [&](int y, std::span<Tile> row) {
                             const std::uint16_t *cells = m_cells.get() + size_t(y) * row.size();
                             for (size_t x = 0; x < row.size(); ++x) {
                                 const Meaning &meaning = meanings[cells[x]];
                                 row[x] = meaning.tile;
                                 legend.place(meaning, {int(x), y});
                             }
                         });
    }

    void addObjects(const QList<TiledLayer> &layers, Legend &legend) {
        int outside = 0;
        int shaped = 0;
        for (const TiledLayer &layer : layers) {
            for (const auto each : layer.fields["objects"].toArray()) {
                const QJsonObject object = each.toObject();
                // A tile object hangs from its bottom-left corner, any other from its top-left.
                const QPointF half(tiledNumber(object, "width") / 2,
                                   tiledNumber(object, "height") / (object.contains("gid") ? -2 : 2));
                const QPointF centre =
                    QPointF(tiledNumber(object, "x"), tiledNumber(object, "y")) + half + layer.offset;
                const double x = std::floor(centre.x() / m_tileSize.width()) - m_bounds.x();
                const double y = std::floor(centre.y() / m_tileSize.height()) - m_bounds.y();
                if (x < 0 || y < 0 || x >= m_bounds.width() || y >= m_bounds.height()) {
                    ++outside;
                    continue;
                }
                shaped += !object["point"].toBool();
                const QString type = tiledType(object);
                legend.addMarker({type.isEmpty() ? "object" : type, QPoint(int(x), int(y)),
                                  object["name"].toString(), tiledProperties(object)});
            }
        }
        if (shaped > 0)
            m_input.warn(
                Tr::tr("Objects lost their shapes and became markers on one tile each: %1.").arg(shaped));
        if (outside > 0)
            m_input.warn(Tr::tr("Objects that lie outside the map were left out: %1.").arg(outside));
    }

    struct Symbol {
        quint32 gid = 0;
        qint64 count = 0;
    };

    const TiledDocument &m_document;
    Input &m_input;
    QSizeF m_tileSize;
    QRect m_bounds;
    /// For each cell, an index into m_symbols, whose first is the empty cell.
    std::unique_ptr<std::uint16_t, void (*)(void *)> m_cells{nullptr, std::free};
    std::vector<Symbol> m_symbols{1};
    /// Indexes by gid.
    std::vector<std::uint16_t> m_nearSymbols = std::vector<std::uint16_t>(1 << 16);
    QHash<quint32, std::uint16_t> m_farSymbols;
    quint32 m_flags = 0;
};

} // namespace

Parameter tiledLayerOption() {
    return {"layer", Parameter::Type::Text, "", Tr::tr("Layer"),
            Tr::tr("The tile layer to read. Without it, the visible ones are flattened.")};
}

Map readTiledMap(const TiledDocument &document, Input &input) {
    if (const QString type = document.root["type"].toString("map");
        type != u"map" || !document.root.contains("width"))
        throw Error(type == u"tileset" ? Tr::tr("This is a Tiled tileset, not a map.")
                                       : Tr::tr("This is not a Tiled map."));
    if (const QString orientation = document.root["orientation"].toString("orthogonal");
        orientation != u"orthogonal")
        throw Error(Tr::tr("The map is %1. Warren reads only orthogonal maps.").arg(orientation));
    return TiledImporter(document, input).read();
}

} // namespace warren

#include "formats/tiled/tiled_tilesets.h"

#include "formats/files.h"
#include "formats/io/json_reader.h"
#include "model/input_limits.h"
#include "render/tileset.h"

namespace warren {

TiledTilesets::TiledTilesets(const QJsonArray &tilesets, Input &input) {
    if (tilesets.size() > limits::tilesets)
        throw Error(Tr::tr("Too many tilesets: the limit is %1 a map.").arg(limits::tilesets));
    const QDir folder = QFileInfo(input.path).dir();
    for (const auto each : tilesets) {
        const QJsonObject entry = each.toObject();
        const qint64 first = tiledInteger(entry, "firstgid", 1);
        const QString source = entry["source"].toString();
        const Sheet &sheet = m_sheets[first] =
            source.isEmpty() ? Sheet{entry, folder} : within(Tr::tr("Tileset %1").arg(source), [&] {
                return loadExternal(folder.filePath(source), input);
            });
        for (const auto item : sheet.fields["tiles"].toArray()) {
            const QJsonObject tile = item.toObject();
            m_tiles[first + tiledInteger(tile, "id")] = tile;
            addKind(tiledProperties(tile));
        }
    }
}

TiledTilesets::Sheet TiledTilesets::loadExternal(const QString &path, Input &input) {
    const QFileInfo file(path);
    if (!file.isFile()) {
        input.warn(Tr::tr("The tileset %1 is missing, so nothing is known of its tiles.").arg(path));
        return {};
    }
    m_externalBytes += file.size();
    if (m_externalBytes > limits::tilesetBytes)
        throw Error(
            Tr::tr("The limit of a map's external tilesets is %1 MiB.").arg(limits::tilesetBytes >> 20));
    const QByteArray bytes = withoutByteOrderMark(readFileBytes(path));
    const QJsonObject fields =
        bytes.trimmed().startsWith('{') ? parseJsonObject(bytes) : parseTiledXml(bytes).root;
    if (fields.contains("source") || fields.contains("tilesets"))
        throw Error(Tr::tr("A tileset cannot refer to itself or to another tileset."));
    return {fields, file.dir()};
}

void TiledTilesets::addKind(const Values &properties) {
    const QString id = properties["kind"];
    const std::optional<Tile> known = m_palette.find(id);
    const std::u32string glyph = properties["glyph"].toStdU32String();
    if (!isId(id) || (known ? glyph.empty() : m_palette.size() == limits::kinds))
        return;
    Kind kind = known ? m_palette[*known] : Kind{id, id, glyph.empty() ? 0 : glyph.front(), 0x808080};
    kind.name = properties.value("name", kind.name);
    if (properties.contains("color"))
        kind.color = properties["color"].right(6).toUInt(nullptr, 16) & 0xffffff;
    kind.cost = std::clamp(properties["cost"].toInt(), 1, limits::cost);
    if (known.value_or(tile::DefaultCount) > tile::Floor) {
        kind.locked = properties["locked"] == u"true";
        kind.walkable = kind.locked || properties["collides"] != u"true";
    }
    if (known)
        m_palette.replace(*known, kind);
    else
        m_palette.adopt(kind);
}

std::optional<Tile> TiledTilesets::statedKind(quint32 gid) const {
    return m_palette.find(tiledProperties(m_tiles.value(gid)).value("kind"));
}

QString TiledTilesets::likelyKind(quint32 gid) const {
    const QString type = tiledType(m_tiles.value(gid)).toLower();
    return m_palette.find(type) ? type : QString();
}

Kind TiledTilesets::newKind(quint32 gid) const {
    const QJsonObject tile = m_tiles.value(gid);
    const Values properties = tiledProperties(tile);
    const bool solid = tile.contains("objectgroup") || tile.contains("layers") ||
                       properties["collides"] == u"true" || properties["solid"] == u"true";
    const QString type = tiledType(tile);
    return {.id = QString("tile_%1").arg(gid),
            .name = type.isEmpty() ? Tr::tr("Tile %1").arg(gid) : type,
            .walkable = !solid};
}

std::optional<Tileset> TiledTilesets::art(const QMap<QString, quint32> &gidsByKind) const {
    std::map<qint64, QMap<QString, KindArt>> bySheet;
    for (auto each = gidsByKind.begin(); each != gidsByKind.end(); ++each) {
        const auto next = m_sheets.upper_bound(*each);
        if (const qint64 first = next == m_sheets.begin() ? 0 : std::prev(next)->first; first > 0)
            bySheet[first][each.key()].tiles = {int(*each - first)};
    }
    if (bySheet.empty())
        return {};
    const auto &[first, kinds] =
        *std::ranges::max_element(bySheet, {}, [](const auto &each) { return each.second.size(); });
    const Sheet &sheet = m_sheets.at(first);
    const QFileInfo image(sheet.folder.filePath(sheet.fields["image"].toString()));
    if (!image.isFile() || image.size() > limits::tilesetBytes)
        return {};
    try {
        const auto pixels = [&](const char *key, int least) {
            return int(std::clamp<qint64>(tiledInteger(sheet.fields, key), least, limits::tilePixels));
        };
        Tileset tileset{readFileBytes(image.filePath()),
                        {pixels("tilewidth", 1), pixels("tileheight", 1)},
                        pixels("margin", 0),
                        pixels("spacing", 0),
                        kinds};
        const TilesetImage decoded(tileset);
        tileset.kinds.removeIf([&](QMap<QString, KindArt>::iterator art) { return !decoded.fits(*art); });
        return tileset;
    } catch (const Error &) {
        // The layout is whole without its art.
        return {};
    }
}

} // namespace warren

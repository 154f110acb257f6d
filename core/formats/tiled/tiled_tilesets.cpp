#include "formats/tiled/tiled_tilesets.h"

#include "formats/files.h"
#include "model/input_limits.h"
#include "render/png_codec.h"
#include "render/tileset.h"

namespace warren {
namespace {

/// The bytes of the sheet's PNG, in which its key colour, if it has one, is transparent.
QByteArray keyedImage(const TiledSheet &sheet, const QString &path) {
    bool hasKey = false;
    const Pixel key = opaque(sheet.fields["transparentcolor"].toString().right(6).toUInt(&hasKey, 16));
    if (!hasKey)
        return readFileBytes(path);
    Image image = decodePng(readFileBytes(path), limits::tilesetPixels);
    std::ranges::replace(image.pixels, key, Pixel(0));
    return encodePng(image);
}

} // namespace

TiledSheet::TiledSheet(TiledFile file) : TiledFile(std::move(file)) {
    for (const auto item : fields.value("tiles").toArray())
        tiles[tiledInteger(item.toObject(), "id")] = item.toObject();
    // Before Tiled 1.2, JSON had the tiles, and apart from them their properties, in objects by their ids.
    const QJsonObject oldTiles = fields.value("tiles").toObject();
    for (auto each = oldTiles.begin(); each != oldTiles.end(); ++each)
        tiles[each.key().toLongLong()] = each->toObject();
    const QJsonObject oldProperties = fields.value("tileproperties").toObject();
    for (auto each = oldProperties.begin(); each != oldProperties.end(); ++each)
        tiles[each.key().toLongLong()]["properties"] = *each;
}

QSizeF TiledTile::size(QSizeF fallback) const {
    // In a collection each tile has an image of its own, and may be a part of that.
    const auto side = [&](const QString &name, double unknown) {
        return tiledNumber(fields, name,
                           tiledNumber(fields, "image" + name, tiledNumber(sheet, "tile" + name, unknown)));
    };
    return {side("width", fallback.width()), side("height", fallback.height())};
}

TiledTilesets::TiledTilesets(const TiledFile &owner, TiledFiles &files, Input &input) {
    QJsonArray entries = owner.fields["tilesets"].toArray();
    // A template in JSON has its one tileset under another key.
    if (owner.fields["tileset"].isObject())
        entries << owner.fields["tileset"];
    if (entries.size() > limits::tilesets)
        throw Error(Tr::tr("Too many tilesets: the limit is %1 a map.").arg(limits::tilesets));
    for (const auto each : std::as_const(entries)) {
        const QJsonObject entry = each.toObject();
        TiledSheet &sheet = m_sheets[tiledInteger(entry, "firstgid", 1)];
        const QString source = entry["source"].toString();
        if (source.isEmpty()) {
            sheet = TiledSheet({entry, owner.folder});
            continue;
        }
        within(Tr::tr("Tileset %1").arg(source), [&] {
            const QString path = owner.folder.filePath(source);
            const std::optional<TiledFile> file = files.load(path);
            if (!file)
                return input.warn(
                    Tr::tr("The tileset %1 is missing, so nothing is known of its tiles.").arg(path));
            if (file->fields.contains("source") || file->fields.contains("tilesets"))
                throw Error(Tr::tr("A tileset cannot refer to itself or to another tileset."));
            sheet = TiledSheet(*file);
        });
    }
}

TiledTile TiledTilesets::tile(quint32 gid) const {
    const auto next = m_sheets.upper_bound(gid);
    if (next == m_sheets.begin())
        return {};
    const auto &[first, sheet] = *std::prev(next);
    return {sheet.fields, sheet.tiles.value(gid - first)};
}

std::optional<Tileset> TiledTilesets::art(const QMap<QString, quint32> &gidsByKind) const {
    std::map<qint64, Dictionary<KindArt>> bySheet;
    for (auto each = gidsByKind.begin(); each != gidsByKind.end(); ++each) {
        const auto next = m_sheets.upper_bound(*each);
        if (const qint64 first = next == m_sheets.begin() ? 0 : std::prev(next)->first; first > 0)
            bySheet[first][each.key()].tiles = {int(*each - first)};
    }
    if (bySheet.empty())
        return {};
    const auto &[first, kinds] =
        *std::ranges::max_element(bySheet, {}, [](const auto &each) { return each.second.size(); });
    const TiledSheet &sheet = m_sheets.at(first);
    const QFileInfo image(sheet.folder.filePath(sheet.fields["image"].toString()));
    if (!image.isFile() || image.size() > limits::tilesetBytes)
        return {};
    try {
        const auto pixels = [&](const char *key, int least) {
            return int(std::clamp<qint64>(tiledInteger(sheet.fields, key), least, limits::tilePixels));
        };
        Tileset tileset{keyedImage(sheet, image.filePath()),
                        {pixels("tilewidth", 1), pixels("tileheight", 1)},
                        pixels("margin", 0),
                        pixels("spacing", 0),
                        kinds};
        const TilesetImage decoded(tileset);
        tileset.kinds.removeIf([&](const Text &, const KindArt &art) { return !decoded.fits(art); });
        return tileset;
    } catch (const Error &) {
        // The layout is whole without its art.
        return {};
    }
}

} // namespace warren

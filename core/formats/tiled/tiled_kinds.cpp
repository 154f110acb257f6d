#include "formats/tiled/tiled_kinds.h"

#include "model/input_limits.h"

namespace warren {
namespace {

/// Where tiles must be merged anyway, this many kinds stay free for the user's locks and terrain.
constexpr int spareKinds = 24;

void addStatedKind(Palette &palette, const QJsonObject &tile) {
    const Values properties = tiledProperties(tile);
    const QString id = properties.value("kind");
    const std::optional<Tile> known = palette.find(id);
    const std::u32string glyph = codePoints(properties.value("glyph"));
    if (!isId(id) || (known ? glyph.empty() : palette.size() == limits::kinds))
        return;
    Kind kind = known ? palette[*known] : Kind{id, id, glyph.empty() ? 0 : glyph.front(), 0x808080};
    kind.name = properties.value("name", kind.name);
    if (properties.contains("color"))
        kind.color = QString(properties.value("color")).right(6).toUInt(nullptr, 16) & 0xffffff;
    kind.cost = std::clamp(QString(properties.value("cost")).toInt(), 1, limits::cost);
    if (known.value_or(tile::DefaultCount) > tile::Floor) {
        kind.locked = properties.value("locked") == "true";
        const auto sideOf = [&](const Text &key) {
            const std::ptrdiff_t index = sideNames().indexOf(properties.value(key));
            return index < 0 ? std::nullopt : std::optional(Side(index));
        };
        kind.usesKey = properties.value("uses_key") == "true";
        kind.oneWay = sideOf("one_way");
        kind.opensFrom = sideOf("opens_from");
        kind.secret = properties.value("secret") == "true";
        kind.walkable = kind.locked || kind.opensFrom || !tiledCollides(tile);
    }
    if (known)
        palette.replace(*known, kind);
    else
        palette.adopt(kind);
}

Palette statedPalette(const TiledTilesets &tilesets) {
    Palette palette;
    for (const auto &[first, sheet] : tilesets.sheets())
        for (const QJsonObject &tile : sheet.tiles)
            addStatedKind(palette, tile);
    return palette;
}

/// A locked door collides, since it starts closed.
bool isOpenGround(const Kind &kind) {
    return kind.walkable && !kind.locked && !kind.opensFrom;
}

} // namespace

TiledKinds::TiledKinds(const TiledTilesets &tilesets, TiledSolids &solids, Input &input)
    : m_tilesets(tilesets), m_solids(solids), m_input(input), m_stated(statedPalette(tilesets)),
      m_legend(input, m_stated) {}

bool TiledKinds::collides(quint32 gid) const {
    const QJsonObject tile = m_tilesets.tile(gid).fields;
    return m_solids.names(tiledType(tile)) || m_solids.namesPropertyOf(tile) || tiledCollides(tile);
}

std::optional<Tile> TiledKinds::statedKind(quint32 gid) const {
    const std::optional<Tile> kind =
        m_stated.find(tiledProperties(m_tilesets.tile(gid).fields).value("kind"));
    if (!kind)
        return {};
    // A default kind such as `wall` is solid by its name; one of the file's own only by another tile's word.
    const bool disagrees = collides(gid) ? isOpenGround(m_stated[*kind])
                                         : *kind >= tile::DefaultCount && !m_stated[*kind].walkable;
    return disagrees ? std::nullopt : kind;
}

QString TiledKinds::likelyKind(quint32 gid) const {
    const QString type = tiledType(m_tilesets.tile(gid).fields).toLower();
    const std::optional<Tile> kind = m_stated.find(type);
    return kind && !(collides(gid) && isOpenGround(m_stated[*kind])) ? type : QString();
}

Kind TiledKinds::newKind(quint32 gid) const {
    const QJsonObject tile = m_tilesets.tile(gid).fields;
    const QString name =
        tiledType(tile).isEmpty() ? QString(tiledProperties(tile).value("kind")) : tiledType(tile);
    return {.id = QString("tile_%1").arg(gid),
            .name = name.isEmpty() ? Tr::tr("Tile %1").arg(gid) : name,
            .walkable = !collides(gid)};
}

TiledKinds::Standing TiledKinds::standing(quint32 gid) const {
    const QString given = m_legend.given(QString::number(gid));
    std::optional<Tile> kind = m_stated.find(given);
    const bool isMarker = given == Marker::startType || given == Marker::goalType || given == Marker::keyType;
    if (kind ? *kind == tile::Door || m_stated[*kind].locked : isMarker)
        return Standing::Passage;
    if (!kind && given.isEmpty())
        kind = statedKind(gid);
    if (!kind && !keepsLayers(m_input))
        kind = m_stated.find(likelyKind(gid));
    const bool isSolid = kind ? !m_stated[*kind].walkable : collides(gid);
    return isSolid ? Standing::Solid : Standing::Open;
}

QSet<quint32> TiledKinds::tilesWithoutRoom(const std::vector<ShownTile> &tiles) const {
    std::vector<ShownTile> unknown;
    QSet<QString> namedKinds;
    for (const ShownTile &tile : tiles) {
        const QString given = m_legend.given(QString::number(tile.gid));
        if (given.isEmpty() && !statedKind(tile.gid) && likelyKind(tile.gid).isEmpty())
            unknown.push_back(tile);
        else if (!given.isEmpty() && !m_stated.find(given) && standing(tile.gid) != Standing::Passage)
            namedKinds << given;
    }
    const qsizetype room = limits::kinds - m_stated.size() - namedKinds.size();
    if (std::ssize(unknown) <= room)
        return {};
    std::ranges::stable_sort(unknown, std::greater(), &ShownTile::count);
    QSet<quint32> rarest;
    for (auto i = size_t(std::max<qsizetype>(0, room - spareKinds)); i < unknown.size(); ++i)
        rarest << unknown[i].gid;
    return rarest;
}

std::vector<Meaning> TiledKinds::resolve(const std::vector<ShownTile> &tiles) {
    const QSet<quint32> merged = keepsLayers(m_input) ? QSet<quint32>() : tilesWithoutRoom(tiles);
    if (!merged.isEmpty())
        m_input.warn(
            Tr::tr(
                "The map shows %1 different tiles, and Warren holds %2 kinds. The %3 rarest became plain wall or floor, as they collide or not.")
                .arg(tiles.size())
                .arg(limits::kinds)
                .arg(merged.size()));
    std::vector<Meaning> meanings;
    for (const auto [gid, count] : tiles) {
        const QString symbol = QString::number(gid);
        const bool isGiven = !m_legend.given(symbol).isEmpty();
        Meaning &meaning = meanings.emplace_back();
        if (const auto stated = statedKind(gid); stated && !isGiven) {
            meaning.tile = *stated;
        } else if (merged.contains(gid) || keepsLayers(m_input)) {
            meaning = m_legend.resolve(symbol, count, collides(gid) ? "wall" : "floor");
            m_hasForeignTiles = true;
        } else {
            meaning = m_legend.resolve(symbol, count, likelyKind(gid), newKind(gid));
            m_hasForeignTiles |= meaning.marker.isEmpty();
            if (meaning.marker.isEmpty())
                m_artTiles[m_legend.palette()[meaning.tile].id] = gid;
        }
        const Kind &kind = m_legend.palette()[meaning.tile];
        m_hasWalkableTiles |= kind.walkable && meaning.marker.isEmpty();
        if (isOpenGround(kind) && !isGiven)
            m_solids.suspectPropertiesOf(m_tilesets.tile(gid).fields);
    }
    return meanings;
}

Meaning TiledKinds::resolveEmpty(qint64 count, bool hasWalls) {
    const QString symbol = "0";
    const bool isGiven = !m_legend.given(symbol).isEmpty();
    if (count == 0 || (!m_hasForeignTiles && !hasWalls && !isGiven))
        return {};
    if (isGiven || keepsLayers(m_input))
        return m_legend.resolve(symbol, count, "nothing");
    if (m_hasWalkableTiles) {
        m_input.warn(Tr::tr("Empty cells were read as 'nothing', which cannot be walked on: %1.").arg(count),
                     Tr::tr("If they can, give --legend floor=0."));
        return m_legend.resolve(symbol, count, "nothing");
    }
    m_input.warn(Tr::tr("Every tile is solid, so the empty cells were read as floor: %1.").arg(count),
                 Tr::tr("If they are not, give --legend nothing=0."));
    return m_legend.resolve(symbol, count, "floor");
}

} // namespace warren

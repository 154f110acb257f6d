#pragma once

#include "formats/io/input.h"
#include "formats/tiled/tiled_document.h"

#include <QDir>

#include <map>

namespace warren {

/// The tilesets of a Tiled map, external ones included, and what they say of their tiles.
class TiledTilesets {
public:
    /// A missing file gets a warning, and its tiles are then unknown.
    TiledTilesets(const QJsonArray &tilesets, Input &input);

    /// The default kinds and those that tiles name in their property `kind`.
    const Palette &palette() const { return m_palette; }
    /// The kind that the tile names in that property.
    std::optional<Tile> statedKind(quint32 gid) const;
    /// Its type, if that is the id of a kind.
    QString likelyKind(quint32 gid) const;
    /// The kind that an unknown tile becomes: solid if it has a collision shape or says that it collides.
    Kind newKind(quint32 gid) const;

    /// The image of the tileset that holds most of these tiles, as art for their kinds, if it can be read.
    std::optional<Tileset> art(const QMap<QString, quint32> &gidsByKind) const;

private:
    struct Sheet {
        QJsonObject fields;
        QDir folder;
    };

    Sheet loadExternal(const QString &path, Input &input);
    void addKind(const Values &properties);

    /// By first gid.
    std::map<qint64, Sheet> m_sheets;
    QHash<qint64, QJsonObject> m_tiles;
    Palette m_palette;
    qint64 m_externalBytes = 0;
};

} // namespace warren

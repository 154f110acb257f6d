#pragma once

#include "formats/tiled/tiled_files.h"

#include <map>

namespace warren {

/// A tileset, in the shape of today's JSON however old its file is.
struct TiledSheet : TiledFile {
    TiledSheet() = default;
    explicit TiledSheet(TiledFile file);

    /// By their ids, those tiles that it says something of.
    QMap<qint64, QJsonObject> tiles;
};

struct TiledTile {
    /// Those of its tileset, and its own. Empty where they are unknown.
    QJsonObject sheet = {};
    QJsonObject fields = {};

    /// In pixels.
    QSizeF size(QSizeF fallback) const;
};

/// The tilesets of a Tiled map or template, external ones included.
class TiledTilesets {
public:
    /// A missing file gets a warning, and its tiles are then unknown.
    TiledTilesets(const TiledFile &owner, TiledFiles &files, Input &input);

    /// By first gid.
    const std::map<qint64, TiledSheet> &sheets() const { return m_sheets; }
    TiledTile tile(quint32 gid) const;

    /// The image of the tileset that holds most of these tiles, as art for their kinds, if it can be read.
    std::optional<Tileset> art(const QMap<QString, quint32> &gidsByKind) const;

private:
    std::map<qint64, TiledSheet> m_sheets;
};

} // namespace warren

#pragma once

#include "formats/io/legend.h"
#include "formats/tiled/tiled_solids.h"
#include "formats/tiled/tiled_tilesets.h"

namespace warren {

/// A tile that the flattened map shows.
struct ShownTile {
    quint32 gid = 0;
    qint64 count = 0;
};

/// Whether the layers come in as art, over a layout of plain walls and floor.
inline bool keepsLayers(const Input &input) {
    return input.options.text("layers") == u"keep" ||
           (input.request.keepsLayers && !input.request.options.contains("layers"));
}

/// Decides which kind each tile of a Tiled map is.
class TiledKinds {
public:
    /// How a tile fares where layers are flattened.
    enum class Standing {
        /// It gives way to a solid tile under it.
        Open,
        Solid,
        /// The legend calls it a door or a marker, which is meant to stand in a wall.
        Passage
    };

    TiledKinds(const TiledTilesets &tilesets, TiledSolids &solids, Input &input);

    Standing standing(quint32 gid) const;
    /// The meanings of the tiles, in their order. Where there are too many for a palette, the rarest are
    /// merged.
    std::vector<Meaning> resolve(const std::vector<ShownTile> &tiles);
    /// What the empty cells are, once the tiles are resolved.
    Meaning resolveEmpty(qint64 count, bool hasWalls);

    Legend &legend() { return m_legend; }
    /// A tile for each kind that the file did not state.
    const QMap<QString, quint32> &artTiles() const { return m_artTiles; }

private:
    bool collides(quint32 gid) const;
    /// The kind that the tile names in its property `kind`, unless its collision says otherwise.
    std::optional<Tile> statedKind(quint32 gid) const;
    /// Its class, if that is the id of a kind, on the same condition.
    QString likelyKind(quint32 gid) const;
    /// The kind that an unknown tile becomes.
    Kind newKind(quint32 gid) const;
    QSet<quint32> tilesWithoutRoom(const std::vector<ShownTile> &tiles) const;

    const TiledTilesets &m_tilesets;
    TiledSolids &m_solids;
    Input &m_input;
    /// The default kinds and those that tiles name in their property `kind`.
    Palette m_stated;
    Legend m_legend;
    QMap<QString, quint32> m_artTiles;
    bool m_hasForeignTiles = false;
    bool m_hasWalkableTiles = false;
};

} // namespace warren

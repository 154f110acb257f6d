#pragma once

#include "formats/io/output.h"
#include "render/tile_renderer.h"

namespace warren {

/// The options that TileAtlas reads.
List<Parameter> atlasOptions();

/// Whether an engine should stop a body at this kind. Doors that have to be opened start closed.
inline bool collides(const Kind &kind) {
    return !kind.walkable || kind.locked || kind.opensFrom;
}

/// The tileset of an export: every picture of every kind, numbered from 0 in the order of the kinds. A tile's
/// number and cell depend on neither the map's tiles nor the kinds after its own, since games refer to them.
class TileAtlas {
public:
    /// Each tile's edge is repeated once around it, so that filtering never shows a neighbour as a seam.
    static constexpr int margin = 1;
    static constexpr int spacing = 2 * margin;
    /// The tiles of a row of the map, each plus 1; 0 is an empty cell.
    using Row = std::span<const std::uint16_t>;

    /// Where that image would be too large, it warns and holds only the pictures that the map shows, and one
    /// for every kind. Throws if even that is past the limit.
    /// `side`, unless it is 0, is that of a tile whatever the options say.
    TileAtlas(const Map &map, Output &out, int side = 0);

    int tilePixels() const { return m_renderer.tilePixels(); }
    int count() const { return int(m_looks.size()); }
    int columns() const { return m_columns; }
    int rows() const { return (count() + m_columns - 1) / m_columns; }
    QSize imageSize() const { return QSize(columns(), rows()) * (tilePixels() + spacing); }
    Image image() const;
    Rgb background() const { return m_renderer.colors()[tile::Nothing]; }

    const Kind &kind(int tile) const { return m_map.palette[m_renderer.kindOf(m_looks[size_t(tile)])]; }
    QPoint cell(int tile) const { return {tile % m_columns, tile / m_columns}; }
    /// In pixels of the image.
    QPoint corner(int tile) const { return cell(tile) * (tilePixels() + spacing) + QPoint(margin, margin); }
    /// In pixels of the map.
    QPointF centre(QPoint position) const {
        return QPointF(position.x() + 0.5, (position.y() + 0.5) * m_stretch) * tilePixels();
    }
    /// How much higher than wide a cell of the map's art layers is.
    double stretch() const { return m_stretch; }

    void forEachRow(const std::function<void(int y, Row)> &visit) const;

private:
    void keepOnlyShownLooks(const Progress &progress);
    void forEachBand(const Progress &progress,
                     const std::function<void(int, std::vector<Look> &)> &visit) const;

    Map m_map;
    Progress m_progress;
    TileRenderer m_renderer;
    std::vector<Look> m_looks;
    std::vector<std::uint16_t> m_numbers;
    int m_columns = 1;
    double m_stretch = 1;
};

} // namespace warren

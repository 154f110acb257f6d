#pragma once

#include "formats/io/output.h"
#include "render/art_images.h"

#include <set>

namespace warren {

/// A map's art layers for a format that knows no rules, and holds one tile a cell. Lengths are in the
/// tilesets' pixels.
class ExportedArt {
public:
    struct Layer {
        QString name;
        bool isVisible;
        double opacity;
        Point offset;
        Pixel tint;
        ArtCells cells;
        std::set<ArtTile> tiles = {};
    };
    struct Frame {
        Image picture;
        int milliseconds;
    };

    /// It has no layers unless the export shows them. Warns of pictures that lie in no layer.
    ExportedArt(const Map &map, Output &out);

    /// From the bottom up.
    const QList<Layer> &layers() const { return m_layers; }
    /// Whether the skin is to be seen.
    bool showsSkin() const { return m_layers.isEmpty() || needsSkin(m_art); }
    const List<ArtTileset> &tilesets() const { return m_art.tilesets; }
    Size cellSize() const { return m_art.cellSize; }
    /// All that the layers show, each way that it is flipped. One without a picture is shown nowhere.
    const std::set<ArtTile> &tiles() const { return m_tiles; }
    /// In reading order.
    void forEachTile(const Layer &layer, const std::function<void(Point, ArtTile)> &visit) const;

    /// At least one, all of a size, as they are drawn.
    QList<Frame> frames(ArtTile tile) const;
    /// Where it is drawn, from the top-left corner of its cell.
    Rect place(ArtTile tile) const;
    bool fillsCell(ArtTile tile) const { return place(tile) == Rect(Point(), cellSize()); }
    /// Whether it is a still tile of a sheet, drawn in its own size.
    bool isInSheet(ArtTile tile) const;

private:
    Art m_art;
    ArtImages m_images;
    Progress m_progress;
    QList<Layer> m_layers;
    std::set<ArtTile> m_tiles;
    std::map<ArtTile, Rect> m_places;
};

} // namespace warren

#pragma once

#include "art/art_brush.h"
#include "platform/qt.h"

#include <QTableView>

namespace warren {
class ArtImages;
}

namespace warren::editor {

/// A tile, or the pieces of a rule's result, on a transparent square and with crisp pixels.
QImage piecesPicture(const ArtImages &images, const List<RulePiece> &pieces, int side);

/// The tiles of a tileset, to be picked by a click, a drag or Space. Ctrl and the wheel zoom.
class SheetView : public QTableView {
    Q_OBJECT
public:
    SheetView();

    /// Shows none for an index that is not there. It keeps its marks if nothing changes.
    void setTileset(const List<ArtTileset> &tilesets, int index);
    /// Marks these tiles, without a signal.
    void mark(const List<ArtTile> &tiles);
    /// From now on a click picks a block of this size, on which these shapes of an ArtTemplate are marked.
    void setFootprint(Size size, const List<int> &shapes);
    /// Tiles that form no block are a random set.
    ArtBrush brush() const;

signals:
    void picked();

protected:
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    class Model;
    void announce();
    void sizeCells();

    Model *m_model;
    Size m_footprint;
    List<int> m_shapes;
    /// The width of a tile in points; 0 fits the sheet to the view.
    int m_zoom = 0;
};

} // namespace warren::editor

#include "editor/widgets/sheet_view.h"

#include "editor/scene/scene_painter.h"
#include "render/art_images.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace warren::editor {
namespace {

/// A tile's shape in a template, or nothing.
constexpr int shapeRole = Qt::UserRole;

void paintShapeMarks(QPainter &painter, const QRectF &tile, int shape) {
    constexpr QPoint clockwise[] = {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}};
    const QSizeF dot = tile.size() / 7;
    painter.setPen(QPen(Qt::black, 1));
    painter.setBrush(Qt::white);
    for (int place = 0; place < 8; ++place) {
        QRectF mark({}, dot);
        mark.moveCenter(tile.center() +
                        QPointF(clockwise[place].x() * tile.width(), clockwise[place].y() * tile.height()) *
                            0.34);
        if (shape >> place & 1)
            painter.drawRect(mark);
    }
    painter.setBrush(Qt::NoBrush);
}

/// A marked tile gets a frame, where a tint would hide its art.
class SheetDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override {
        const auto picture = index.data(Qt::DecorationRole).value<QImage>();
        const QRect room = option.rect.adjusted(0, 0, -1, -1);
        QRect place({}, picture.size().scaled(room.size(), Qt::KeepAspectRatio));
        place.moveCenter(room.center());
        if (!picture.isNull()) {
            painter->fillRect(room, QColor(0x80, 0x80, 0x88, 70));
            painter->setRenderHint(QPainter::SmoothPixmapTransform, place.width() < picture.width());
            painter->drawImage(place, picture);
        }
        const auto frame = [&](const QColor &color, int width, double inset, Qt::PenStyle style) {
            painter->setPen(QPen(color, width, style, Qt::SquareCap, Qt::MiterJoin));
            painter->drawRect(QRectF(option.rect).adjusted(inset, inset, -inset, -inset));
        };
        if (const QVariant shape = index.data(shapeRole); shape.isValid()) {
            frame(option.palette.highlight().color(), 1, 0.5, Qt::SolidLine);
            paintShapeMarks(*painter, room, shape.toInt());
        } else if (option.state & QStyle::State_Selected) {
            frame(option.palette.highlight().color(), 2, 1, Qt::SolidLine);
            frame(Qt::white, 1, 2.5, Qt::SolidLine);
        }
        if (option.state & QStyle::State_HasFocus)
            frame(option.palette.text().color(), 2, 1, Qt::DotLine);
    }
};

} // namespace

QImage piecesPicture(const ArtImages &images, const List<RulePiece> &pieces, int side) {
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    Rect bounds;
    for (const RulePiece &piece : pieces)
        bounds |= Rect(piece.at, piece.at);
    const int cell = side / std::max({bounds.width(), bounds.height(), 1});
    QPainter painter(&image);
    for (const RulePiece &piece : pieces)
        if (const Image picture = images.picture(piece.tile); !picture.pixels.empty())
            painter.drawImage((piece.at - bounds.topLeft()) * cell,
                              toQImage(picture).scaled(cell, cell, Qt::KeepAspectRatio,
                                                       picture.width > cell ? Qt::SmoothTransformation
                                                                            : Qt::FastTransformation));
    return image;
}

class SheetView::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    bool setTileset(const List<ArtTileset> &tilesets, int index) {
        if (m_images && m_images->tilesets() == tilesets && m_index == index)
            return false;
        beginResetModel();
        m_images = std::make_unique<ArtImages>(tilesets);
        m_index = index;
        m_pictures.clear();
        shapes.clear();
        all = index >= 0 && index < tilesets.size() ? tilesOfTileset(tilesets[index], index) : ArtBrush();
        tileSize = tilesets.value(index).tileSize;
        endResetModel();
        return true;
    }
    ArtTile tileAt(const QModelIndex &index) const { return all.at({index.column(), index.row()}); }

    int rowCount(const QModelIndex &) const override { return all.size.height(); }
    int columnCount(const QModelIndex &) const override { return all.size.width(); }
    QVariant data(const QModelIndex &index, int role) const override {
        const ArtTile tile = tileAt(index);
        if (tile.isEmpty())
            return {};
        if (role == shapeRole && shapes.contains(tile))
            return shapes.at(tile);
        if (role == Qt::DecorationRole) {
            const auto [entry, isNew] = m_pictures.try_emplace(tile);
            return isNew ? entry->second = toQImage(m_images->picture(tile)) : entry->second;
        }
        return role == Qt::ToolTipRole || role == Qt::AccessibleTextRole ? Tr::tr("Tile %1").arg(tile.id())
                                                                         : QVariant();
    }

    ArtBrush all;
    Size tileSize{1, 1};
    std::map<ArtTile, int> shapes;

private:
    std::unique_ptr<ArtImages> m_images;
    int m_index = -1;
    mutable std::map<ArtTile, QImage> m_pictures;
};

SheetView::SheetView() : m_model(new Model(this)) {
    setObjectName("sheet");
    setAccessibleName(Tr::tr("Tiles of the tileset"));
    setModel(m_model);
    setItemDelegate(new SheetDelegate(this));
    setShowGrid(false);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollMode(ScrollPerPixel);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    for (QHeaderView *header : {horizontalHeader(), verticalHeader()}) {
        header->hide();
        header->setMinimumSectionSize(1);
    }
}

void SheetView::setTileset(const List<ArtTileset> &tilesets, int index) {
    if (m_model->setTileset(tilesets, index))
        sizeCells();
}

void SheetView::sizeCells() {
    const int room = width() - 2 * frameWidth() - verticalScrollBar()->sizeHint().width();
    const int across =
        m_zoom > 0 ? m_zoom : std::clamp(room / std::max(m_model->all.size.width(), 1), 17, 49);
    horizontalHeader()->setDefaultSectionSize(across);
    verticalHeader()->setDefaultSectionSize(
        std::clamp(across * m_model->tileSize.height() / m_model->tileSize.width(), 8, 3 * across));
}

void SheetView::mark(const List<ArtTile> &tiles) {
    QItemSelection marks;
    const int columns = std::max(1, m_model->all.size.width());
    for (const ArtTile tile : tiles) {
        if (const auto place = int(tile.isEmpty() ? -1 : m_model->all.tiles.indexOf(tile.plain()));
            place >= 0) {
            const QModelIndex index = m_model->index(place / columns, place % columns);
            marks.select(index, index);
        }
    }
    selectionModel()->select(marks, QItemSelectionModel::ClearAndSelect);
}

void SheetView::setFootprint(Size size, const List<int> &shapes) {
    m_footprint = size;
    m_shapes = shapes;
    if (const QModelIndexList chosen = selectedIndexes(); !chosen.isEmpty() && !size.isEmpty())
        selectionModel()->select(*std::min_element(chosen.begin(), chosen.end()),
                                 QItemSelectionModel::ClearAndSelect);
    announce();
}

ArtBrush SheetView::brush() const {
    QModelIndexList chosen = selectedIndexes();
    std::sort(chosen.begin(), chosen.end());
    ArtBrush brush;
    Rect bounds;
    for (const QModelIndex &index : std::as_const(chosen)) {
        bounds |= Rect(index.column(), index.row(), 1, 1);
        brush.tiles << m_model->tileAt(index);
    }
    brush.isRandom = brush.tiles.size() != bounds.width() * bounds.height();
    brush.size = brush.isRandom ? Size(int(brush.tiles.size()), 1) : bounds.size();
    return brush.pieces().isEmpty() ? ArtBrush() : brush;
}

void SheetView::announce() {
    if (const QModelIndexList chosen = selectedIndexes(); chosen.size() == 1 && !m_footprint.isEmpty()) {
        const Size sheet = m_model->all.size, size(std::min(m_footprint.width(), sheet.width()),
                                                   std::min(m_footprint.height(), sheet.height()));
        const int left = std::min(chosen.first().column(), sheet.width() - size.width()),
                  top = std::min(chosen.first().row(), sheet.height() - size.height());
        selectionModel()->select(
            {m_model->index(top, left), m_model->index(top + size.height() - 1, left + size.width() - 1)},
            QItemSelectionModel::ClearAndSelect);
    }
    m_model->shapes.clear();
    const ArtBrush chosen = brush();
    for (int index = 0; index < std::min(m_shapes.size(), chosen.tiles.size()); ++index)
        m_model->shapes[chosen.tiles[index]] = std::max(m_shapes.at(index), 0);
    viewport()->update();
    emit picked();
}

void SheetView::mouseReleaseEvent(QMouseEvent *event) {
    QTableView::mouseReleaseEvent(event);
    // A click beside the tiles is a miss, not a wish to clear them.
    if (event->button() == Qt::LeftButton &&
        (indexAt(event->pos()).isValid() || selectionModel()->hasSelection()))
        announce();
}

void SheetView::keyPressEvent(QKeyEvent *event) {
    if (event->key() != Qt::Key_Space)
        return QTableView::keyPressEvent(event);
    selectionModel()->select(currentIndex(), event->modifiers() & Qt::ControlModifier
                                                 ? QItemSelectionModel::Toggle
                                                 : QItemSelectionModel::Select);
    announce();
}

void SheetView::wheelEvent(QWheelEvent *event) {
    if (!(event->modifiers() & Qt::ControlModifier))
        return QTableView::wheelEvent(event);
    m_zoom = std::clamp(horizontalHeader()->defaultSectionSize() + event->angleDelta().y() / 30, 9, 129);
    sizeCells();
}

void SheetView::resizeEvent(QResizeEvent *event) {
    sizeCells();
    QTableView::resizeEvent(event);
}

} // namespace warren::editor

#include "editor/dialogs/skin/sheet_view.h"

#include "editor/scene/scene_painter.h"
#include "platform/qt.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace warren::editor {
namespace {

constexpr int sheetCell = 34;

/// A marked tile gets a frame, where a tint would hide its art.
class SheetDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override {
        painter->drawImage(option.rect.adjusted(1, 1, -1, -1),
                           index.data(Qt::DecorationRole).value<QImage>());
        const auto frame = [&](const QColor &color, int inset, Qt::PenStyle style) {
            painter->setPen(QPen(color, 2, style, Qt::SquareCap, Qt::MiterJoin));
            painter->drawRect(QRectF(option.rect).adjusted(inset, inset, -inset, -inset));
        };
        if (option.state & QStyle::State_Selected) {
            frame(option.palette.highlight().color(), 1, Qt::SolidLine);
            frame(Qt::white, 3, Qt::SolidLine);
        }
        if (option.state & QStyle::State_HasFocus)
            frame(option.palette.text().color(), 1, Qt::DotLine);
    }
};

} // namespace

class SheetView::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setSheet(const std::optional<TilesetImage> &sheet) {
        beginResetModel();
        m_sheet = sheet && sheet->count() > 0 ? sheet : std::nullopt;
        endResetModel();
    }
    int tileAt(const QModelIndex &index) const { return index.row() * columnCount({}) + index.column(); }

    int rowCount(const QModelIndex &) const override {
        return m_sheet ? m_sheet->count() / m_sheet->columns() : 0;
    }
    int columnCount(const QModelIndex &) const override { return m_sheet ? m_sheet->columns() : 0; }
    QVariant data(const QModelIndex &index, int role) const override {
        if (role == Qt::DecorationRole)
            return toQImage(m_sheet->tile(tileAt(index)));
        return role == Qt::ToolTipRole || role == Qt::AccessibleTextRole
                   ? Tr::tr("Tile %1").arg(tileAt(index))
                   : QVariant();
    }

private:
    std::optional<TilesetImage> m_sheet;
};

SheetView::SheetView() : m_model(new Model(this)) {
    setObjectName("sheet");
    setAccessibleName(Tr::tr("Tiles of the tileset"));
    setModel(m_model);
    setItemDelegate(new SheetDelegate(this));
    setShowGrid(false);
    setTabKeyNavigation(false);
    for (QHeaderView *header : {horizontalHeader(), verticalHeader()}) {
        header->hide();
        header->setMinimumSectionSize(sheetCell);
        header->setDefaultSectionSize(sheetCell);
    }
}

void SheetView::setSheet(const std::optional<TilesetImage> &sheet) {
    m_model->setSheet(sheet);
}

void SheetView::mark(const List<int> &tiles) {
    clearSelection();
    const int columns = std::max(1, m_model->columnCount({}));
    for (const int tile : tiles)
        selectionModel()->select(m_model->index(tile / columns, tile % columns), QItemSelectionModel::Select);
}

void SheetView::announce() {
    List<int> tiles;
    for (const QModelIndex &index : selectionModel()->selectedIndexes())
        tiles << m_model->tileAt(index);
    std::ranges::sort(tiles);
    emit picked(tiles);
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

} // namespace warren::editor

#pragma once

#include "render/tileset.h"

#include <QTableView>

namespace warren::editor {

/// The tiles of a tileset, to be picked by a click, a drag or Space.
class SheetView : public QTableView {
    Q_OBJECT
public:
    SheetView();

    void setSheet(const std::optional<TilesetImage> &sheet);
    /// Marks these tiles, without a signal.
    void mark(const List<int> &tiles);

signals:
    /// In reading order.
    void picked(const List<int> &tiles);

protected:
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    class Model;
    void announce();

    Model *m_model;
};

} // namespace warren::editor

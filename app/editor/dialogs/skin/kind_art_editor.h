#pragma once

#include "render/tileset.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QListWidget;
class QSpinBox;

namespace warren::editor {

class SheetView;

/// Picks the tiles of a tileset that draw one kind. Art without tiles leaves the kind to the skin.
class KindArtEditor : public QWidget {
    Q_OBJECT
public:
    KindArtEditor();

    void setSheet(const std::optional<TilesetImage> &sheet);
    void setArt(const KindArt &art);

signals:
    void changed(const warren::KindArt &art);

private:
    void layoutChosen();
    void take(const List<int> &tiles);
    void weigh(int weight);
    /// Shows the art, with this slot current.
    void display(int slot);
    void slotChosen();

    std::optional<TilesetImage> m_sheet;
    KindArt m_art;
    QComboBox *m_layout;
    QSpinBox *m_weight;
    QListWidget *m_slots;
    QLabel *m_hint;
    SheetView *m_view;
};

} // namespace warren::editor

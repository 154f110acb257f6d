#pragma once

#include "editor/scene/view.h"
#include "model/map.h"
#include "platform/qt.h"

#include <QImage>

class QPainter;

namespace warren::editor {

/// Draws each lock's letter in the corner of its doors and keys, in the screen's font. Tiles that are too
/// small to hold one get none.
class LockLetters {
public:
    /// `ratio` is the view's pixels to a point.
    LockLetters(const Map &map, const View &view, double ratio);

    void paintOnDoors(QPainter &painter, const QRect &tiles) const;
    void paintOnKeys(QPainter &painter) const;

private:
    /// A raised one leaves a key in view.
    void paint(QPainter &painter, Tile kind, QPoint tile, bool raised) const;

    const Map &m_map;
    View m_view;
    /// By kind; empty where none has a letter.
    QList<QImage> m_badges;
};

} // namespace warren::editor

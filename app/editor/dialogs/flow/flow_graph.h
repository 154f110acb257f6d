#pragma once

#include "editor/dialogs/flow/flow_doors.h"

#include <QWidget>

namespace warren::editor {

/// The room or the link that is being edited. At most one of the two is not -1.
struct FlowPart {
    int room = -1, link = -1;

    bool operator==(const FlowPart &) const = default;
};

/// Shows a flow as boxes and lines, and lets the user draw it. All of it is always in view.
class FlowGraph : public QWidget {
    Q_OBJECT
public:
    FlowGraph();

    /// Every room must have a place. `troubled` are indices of rooms.
    void setFlow(const Flow &flow, const QList<FlowDoor> &doors, FlowPart chosen, const QList<int> &troubled);
    /// In the widget: a room's box, and the handle that a link is dragged from.
    QRectF boxOf(int room) const;
    QPointF handleOf(int room) const;

    /// Linked to the chosen room, if there is one.
    void addRoom();
    void removeChosen();

signals:
    void chosen(warren::editor::FlowPart part);
    void edited(const warren::Flow &flow, warren::editor::FlowPart chosen);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    struct Drag {
        int room;
        bool isLink;
        QPointF from, to;
    };

    void fit();
    FlowPart partAt(QPointF point) const;
    Point placeAt(QPointF point) const;
    void addRoomAt(Point place, int linkedTo);
    FlowDoor doorOf(const Text &id) const;
    void paintLink(QPainter &painter, int index) const;
    void paintRoom(QPainter &painter, int index) const;

    Flow m_flow;
    QList<FlowDoor> m_doors;
    FlowPart m_chosen;
    QList<int> m_troubled;
    /// From places to the widget.
    QTransform m_view;
    std::optional<Drag> m_drag;
};

/// Gives a place to each room that has none, in rows by its distance from the first.
Flow withPlaces(Flow flow);

} // namespace warren::editor

#pragma once

#include "model/map.h"
#include "platform/qt.h"

#include <QObject>
#include <QSet>

namespace warren::editor {

class Workspace;

/// The markers of the current map that the inspector shows.
class MarkerChoice : public QObject {
    Q_OBJECT

public:
    explicit MarkerChoice(Workspace &workspace);

    /// The numbers of their ids. Some may be those of markers that an undo would bring back.
    const QSet<int> &numbers() const { return m_numbers; }
    /// Those that a map has, in its order.
    List<Marker> markersIn(const Map &map) const;
    /// Those of the document.
    List<Marker> markers() const;

    void choose(const QSet<int> &numbers);
    /// Also brings the inspector to the front.
    void inspect(const QSet<int> &numbers);

    /// One edit of them all. `change` gets the map that the marker is in.
    void change(const QString &name, const std::function<void(Marker &, Map &)> &change);
    void remove();

signals:
    /// Which are chosen, or the map that they are in.
    void changed();
    void inspected();

private:
    Workspace &m_workspace;
    QSet<int> m_numbers;
};

} // namespace warren::editor

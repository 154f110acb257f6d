#pragma once

#include "editor/widgets/map_view.h"

class QCheckBox;

namespace warren::editor {

/// What rules draw on a part of the map, or on a sample that has every shape. Stored cells are left out.
class ArtPreview : public QWidget {
    Q_OBJECT
public:
    /// The part lies around `middle`.
    explicit ArtPreview(Point middle);

    /// The sample has patches of these kinds, and is shown at first if the part lacks one.
    void setMap(const Map &map, const List<Text> &kinds = {});
    /// Outlines the cells that a rule draws. Call it after setMap.
    void markRule(int layer, int rule);
    /// The index of the rule that draws a cell of what is shown, or -1.
    int ruleAt(int layer, Point cell) const;
    /// Where `middle` lies in the part.
    Point middle() const { return m_middle - m_part.topLeft(); }

signals:
    void clicked(warren::Point cell);

private:
    void refresh();

    Point m_middle;
    Rect m_part;
    Map m_map;
    List<Text> m_kinds;
    std::optional<std::pair<int, int>> m_marked;
    bool m_hasChosen = false;
    QCheckBox *m_sample;
    MapView *m_view = new MapView;
};

} // namespace warren::editor

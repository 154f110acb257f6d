#pragma once

#include "model/map.h"
#include "platform/qt.h"

#include <QTableWidget>

namespace warren::editor {

/// Draws conditions in a square of cells that reaches `reach` from the middle one, each in its kinds'
/// colours.
void paintPattern(QPainter &painter, const QRectF &square, int reach, const List<RuleCondition> &conditions,
                  const Palette &palette);

/// The conditions of a rule. A click, or Space, has a cell ask for the chosen kind, then for any other, then
/// not ask about it. A right click clears the cell.
class PatternGrid : public QTableWidget {
    Q_OBJECT
public:
    explicit PatternGrid(const Palette &palette);

    void setConditions(const List<RuleCondition> &conditions);
    const List<RuleCondition> &conditions() const { return m_conditions; }
    void setKind(const Text &id) { m_kind = id; }

signals:
    void changed();

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override { mousePressEvent(event); }
    void keyPressEvent(QKeyEvent *event) override;

private:
    void cycle(const QModelIndex &index, bool clears);

    Palette m_palette;
    List<RuleCondition> m_conditions;
    Text m_kind = "wall";
};

} // namespace warren::editor

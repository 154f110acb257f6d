#include "editor/dialogs/art/pattern_grid.h"

#include "editor/widgets/controls.h"
#include "model/input_limits.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>

namespace warren::editor {
namespace {

constexpr int patternSide = 2 * limits::ruleReach + 1, patternCell = 24;

Point offsetOfIndex(const QModelIndex &index) {
    return {index.column() - limits::ruleReach, index.row() - limits::ruleReach};
}

QString conditionText(const RuleCondition &condition, const Palette &palette) {
    QStringList names;
    for (const Text &id : condition.kinds)
        names << (palette.find(id) ? QString(palette.displayName(*palette.find(id))) : QString(id));
    return condition.isOutside ? Tr::tr("Beyond the map")
                               : (condition.isNegated ? Tr::tr("Not %1") : "%1").arg(names.join(" / "));
}

} // namespace

void paintPattern(QPainter &painter, const QRectF &square, int reach, const List<RuleCondition> &conditions,
                  const Palette &palette) {
    const double side = square.width() / (2 * reach + 1);
    const auto cellOf = [&](Point at) {
        return QRectF(square.left() + (at.x() + reach) * side, square.top() + (at.y() + reach) * side, side,
                      side);
    };
    for (const RuleCondition &condition : conditions) {
        if (std::max(std::abs(condition.at.x()), std::abs(condition.at.y())) > reach)
            continue;
        const QRectF cell = cellOf(condition.at),
                     filled =
                         condition.isNegated ? cell.adjusted(side / 4, side / 4, -side / 4, -side / 4) : cell;
        const double stripe = filled.width() / double(std::max<qsizetype>(condition.kinds.size(), 1));
        painter.fillRect(filled, QBrush(Qt::gray, Qt::BDiagPattern));
        for (int index = 0; index < condition.kinds.size(); ++index)
            if (const auto kind = palette.find(condition.kinds[index]))
                painter.fillRect(
                    QRectF(filled.left() + index * stripe, filled.top(), stripe, filled.height()),
                    QColor(palette[*kind].color));
        painter.setPen(QPen(QColor(0xe5484d), std::max(side / 12, 1.0)));
        if (const QRectF cross = cell.adjusted(side / 6, side / 6, -side / 6, -side / 6); condition.isNegated)
            painter.drawLines(
                {QLineF(cross.topLeft(), cross.bottomRight()), QLineF(cross.topRight(), cross.bottomLeft())});
    }
    painter.setPen(QPen(QColor(0xf0b400), std::max(side / 12, 1.0)));
    painter.drawRect(cellOf({}));
}

PatternGrid::PatternGrid(const Palette &palette)
    : QTableWidget(patternSide, patternSide), m_palette(palette) {
    setObjectName("pattern");
    setAccessibleName(Tr::tr("Pattern"));
    setSelectionMode(NoSelection);
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    for (QHeaderView *header : {horizontalHeader(), verticalHeader()}) {
        header->hide();
        header->setMinimumSectionSize(patternCell);
        header->setDefaultSectionSize(patternCell);
    }
    setFixedSize(QSize(1, 1) * (patternSide * patternCell + 2 * frameWidth()));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (int index = 0; index < patternSide * patternSide; ++index)
        setItem(index / patternSide, index % patternSide, new QTableWidgetItem);
}

void PatternGrid::setConditions(const List<RuleCondition> &conditions) {
    m_conditions = conditions;
    for (int index = 0; index < patternSide * patternSide; ++index) {
        QTableWidgetItem *cell = item(index / patternSide, index % patternSide);
        QStringList words;
        for (const RuleCondition &condition : conditions)
            if (condition.at == offsetOfIndex(indexFromItem(cell)))
                words << conditionText(condition, m_palette);
        cell->setToolTip(plainTip(words.join(u'\n')));
        cell->setData(Qt::AccessibleTextRole, words.join("; "));
    }
    viewport()->update();
}

void PatternGrid::cycle(const QModelIndex &index, bool clears) {
    if (!index.isValid())
        return;
    const Point at = offsetOfIndex(index);
    RuleCondition is{at}, isNot{at, {}, true};
    List<RuleCondition> conditions = m_conditions;
    conditions.removeIf([&](const RuleCondition &condition) {
        if (condition.at == at && !clears)
            (condition.isNegated ? isNot : is).kinds += condition.kinds;
        return condition.at == at;
    });
    const auto isChosen = [this](const Text &id) { return id == m_kind; };
    if (is.kinds.removeIf(isChosen) > 0) {
        // Where other kinds are asked for, this one is ruled out already.
        if (is.kinds.isEmpty())
            isNot.kinds << m_kind;
    } else if (isNot.kinds.removeIf(isChosen) == 0 && !clears) {
        is.kinds << m_kind;
    }
    for (const RuleCondition &condition : {is, isNot})
        if (!condition.kinds.isEmpty())
            conditions << condition;
    setConditions(conditions);
    emit changed();
}

void PatternGrid::paintEvent(QPaintEvent *event) {
    QTableWidget::paintEvent(event);
    QPainter painter(viewport());
    paintPattern(painter, QRectF(0, 0, patternSide * patternCell, patternSide * patternCell),
                 limits::ruleReach, m_conditions, m_palette);
}

void PatternGrid::mousePressEvent(QMouseEvent *event) {
    cycle(indexAt(event->pos()), event->button() == Qt::RightButton);
}

void PatternGrid::keyPressEvent(QKeyEvent *event) {
    if (event->key() == Qt::Key_Space || event->key() == Qt::Key_Delete)
        cycle(currentIndex(), event->key() == Qt::Key_Delete);
    else
        QTableWidget::keyPressEvent(event);
}

} // namespace warren::editor

#include "editor/widgets/property_table.h"

#include <QHeaderView>

namespace warren::editor {

PropertyTable::PropertyTable() : QTableWidget(1, 2) {
    setObjectName("properties");
    setAccessibleName(Tr::tr("Properties"));
    setToolTip(Tr::tr("Type in the last row to add a property. Clear its name to remove it."));
    setHorizontalHeaderLabels({Tr::tr("Property"), Tr::tr("Value")});
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->hide();
    setEditTriggers(AnyKeyPressed | DoubleClicked | SelectedClicked | EditKeyPressed);
    setTabKeyNavigation(false);
    setMinimumHeight(4 * verticalHeader()->defaultSectionSize());
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(this, &QTableWidget::cellChanged, this, &PropertyTable::announce);
}

void PropertyTable::setValues(const Values &values) {
    if (std::exchange(m_values, values) == values)
        return;
    const QSignalBlocker quiet(this);
    m_keys = values.keys();
    setRowCount(0);
    setRowCount(int(values.size()) + 1);
    for (int row = 0; const auto &[key, value] : values) {
        setItem(row, 0, new QTableWidgetItem(key));
        setItem(row++, 1, new QTableWidgetItem(value));
    }
}

void PropertyTable::announce(int row) {
    m_keys.resize(rowCount());
    const QString key = textAt(row, 0), value = textAt(row, 1), old = std::exchange(m_keys[row], key);
    if (old.isEmpty() && key.isEmpty())
        return;
    // The values that come back are then these, so the rows stay where they are.
    m_values.remove(old);
    if (!key.isEmpty())
        m_values[key] = value;
    setRowCount(std::max(rowCount(), row + 2));
    emit edited(old, key, value);
}

} // namespace warren::editor

#pragma once

#include "base/dictionary.h"
#include "platform/qt.h"

#include <QTableWidget>

namespace warren::editor {

/// Rows of a name and a value, with an empty one at the end for the next.
class PropertyTable : public QTableWidget {
    Q_OBJECT

public:
    PropertyTable();

    void setValues(const Values &values);

signals:
    /// A row that was new has no `oldKey`, and one whose name was cleared no `key`.
    void edited(const QString &oldKey, const QString &key, const QString &value);

private:
    QString textAt(int row, int column) const { return model()->index(row, column).data().toString(); }
    void announce(int row);

    Values m_values;
    /// By row.
    QStringList m_keys;
};

} // namespace warren::editor

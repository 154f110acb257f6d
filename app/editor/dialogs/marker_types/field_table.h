#pragma once

#include "model/parameter.h"
#include "platform/qt.h"

#include <QTableWidget>

namespace warren::editor {

/// The fields of a type of marker, a row each, with an empty row at the end for the next.
class FieldTable : public QTableWidget {
public:
    FieldTable(const List<Parameter> &fields, std::function<void()> changed);

    /// Their defaults are as typed. A row without a name is left out.
    List<Parameter> fields() const;
    /// The new key of each field that had another.
    Values renamed() const;

private:
    enum Column { Name, Type, Default, Choices };

    void addRow(const Parameter &field);
    QString textAt(int row, Column column) const {
        return model()->index(row, column).data().toString().trimmed();
    }
    Parameter::Type typeAt(int row) const;

    List<Parameter> m_first;
    std::function<void()> m_changed;
};

} // namespace warren::editor

#include "editor/dialogs/marker_types/field_table.h"

#include "editor/widgets/controls.h"
#include "model/marker_type.h"

#include <QComboBox>
#include <QHeaderView>

namespace warren::editor {

FieldTable::FieldTable(const List<Parameter> &fields, std::function<void()> changed)
    : QTableWidget(0, 4), m_first(fields), m_changed(std::move(changed)) {
    setObjectName("fields");
    setAccessibleName(Tr::tr("Fields"));
    setHorizontalHeaderLabels(
        {Tr::tr("Field"), Tr::tr("Type"), Tr::tr("Default"), Tr::tr("Choices, with commas")});
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->hide();
    setEditTriggers(AllEditTriggers);
    for (const Parameter &field : fields + List<Parameter>{{}})
        addRow(field);
    connect(this, &QTableWidget::cellChanged, this, [this](int row) {
        if (row == rowCount() - 1 && !textAt(row, Name).isEmpty())
            addRow({});
        m_changed();
    });
}

void FieldTable::addRow(const Parameter &field) {
    const QSignalBlocker quiet(this);
    const int row = rowCount();
    insertRow(row);
    setItem(row, Name, new QTableWidgetItem(field.key));
    setItem(row, Default, new QTableWidgetItem(field.defaultValue));
    setItem(row, Choices, new QTableWidgetItem(joined(field.choices, ", ")));
    QComboBox *type = comboBox("field-type", Tr::tr("Type"));
    // In the order of fieldTypes.
    type->addItems({Tr::tr("Whole number"), Tr::tr("Number"), Tr::tr("Yes or no"), Tr::tr("Text"),
                    Tr::tr("Choice"), Tr::tr("Colour"), Tr::tr("Path"), Tr::tr("Reference"),
                    Tr::tr("Gate that it opens")});
    type->setCurrentIndex(int(fieldTypes().indexOf(field.type)));
    setCellWidget(row, Type, type);
    connect(type, &QComboBox::currentIndexChanged, this, [this, row] {
        if (const Parameter usual = makeField({}, typeAt(row)); !usual.spelling(textAt(row, Default)))
            item(row, Default)->setText(usual.defaultValue);
        m_changed();
    });
}

Parameter::Type FieldTable::typeAt(int row) const {
    return fieldTypes()[static_cast<QComboBox *>(cellWidget(row, Type))->currentIndex()];
}

List<Parameter> FieldTable::fields() const {
    List<Parameter> fields;
    for (int row = 0; row < rowCount(); ++row) {
        const Parameter old = m_first.value(row);
        List<Text> choices;
        for (const QString &choice :
             textAt(row, Choices).split(QRegularExpression("[,，]"), Qt::SkipEmptyParts))
            choices << choice.trimmed();
        // A choice that has a comma in it stays whole until the list is edited.
        Parameter field =
            makeField(textAt(row, Name), typeAt(row),
                      textAt(row, Choices) == trimmed(joined(old.choices, ", ")) ? old.choices : choices);
        if (const Text typed = textAt(row, Default); !typed.isEmpty() || field.spelling(typed))
            field.defaultValue = field.spelling(typed).value_or(typed);
        field.help = old.help;
        if (!field.key.isEmpty())
            fields << field;
    }
    return fields;
}

Values FieldTable::renamed() const {
    Values renamed;
    for (int row = 0; row < m_first.size(); ++row)
        if (const Text key = textAt(row, Name); !key.isEmpty() && key != m_first[row].key)
            renamed[m_first[row].key] = key;
    return renamed;
}

} // namespace warren::editor

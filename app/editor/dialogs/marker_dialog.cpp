#include "editing/paint.h"
#include "editor/dialogs/dialogs.h"
#include "editor/state/workspace.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/kind_picker.h"
#include "platform/qt.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTableWidget>

namespace warren::editor {

namespace {

/// Rows of a name and a value, with an empty one at the end for the next.
class PropertyTable : public QTableWidget {
public:
    explicit PropertyTable(const Values &properties) : QTableWidget(int(properties.size()) + 1, 2) {
        setObjectName("properties");
        setAccessibleName(Tr::tr("Properties"));
        setHorizontalHeaderLabels({Tr::tr("Property"), Tr::tr("Value")});
        horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        verticalHeader()->hide();
        setEditTriggers(AnyKeyPressed | DoubleClicked | SelectedClicked | EditKeyPressed);
        setTabKeyNavigation(false);
        int index = 0;
        for (const auto &[name, value] : properties) {
            setItem(index, 0, new QTableWidgetItem(name));
            setItem(index++, 1, new QTableWidgetItem(value));
        }
        connect(this, &QTableWidget::cellChanged, this,
                [this](int changed) { setRowCount(std::max(rowCount(), changed + 2)); });
    }

    Values values() const {
        const auto text = [this](int index, int column) {
            return model()->index(index, column).data().toString();
        };
        Values properties;
        for (int index = 0; index < rowCount(); ++index)
            if (!text(index, 0).isEmpty())
                properties[text(index, 0)] = text(index, 1);
        return properties;
    }

    QSize sizeHint() const override { return {340, 150}; }
};

} // namespace

void editMarker(Workspace &workspace, const Marker &marker, QWidget *parent) {
    const Map &map = workspace.document()->map();
    auto *dialog = new QDialog(parent);
    QComboBox *type = editableComboBox("type", {});
    type->addItems(markerTypes(map));
    type->setCurrentText(marker.type);
    auto *name = new QLineEdit(marker.name);
    name->setObjectName("name");
    QSpinBox *x = spinBox("x", 0, map.width() - 1, marker.position.x()),
             *y = spinBox("y", 0, map.height() - 1, marker.position.y());
    x->setAccessibleName("x");
    y->setAccessibleName("y");
    QComboBox *opens = comboBox("opens", {});
    fillKinds(*opens, map, marker.opens(), [](const Kind &kind) { return kind.locked; });
    Values others = marker.properties;
    if (marker.isKey())
        others.remove(Marker::opensProperty);
    auto *properties = new PropertyTable(others);

    auto *layout = new QVBoxLayout(dialog);
    auto *form = new QFormLayout;
    form->addRow(Tr::tr("Type"), type);
    form->addRow(Tr::tr("Name"), name);
    form->addRow(Tr::tr("Position"), row({x, y}));
    form->addRow(Tr::tr("Opens"), opens);
    layout->addLayout(form);
    layout->addWidget(properties, 1);
    layout->addWidget(
        noteLabel(Tr::tr("Type in the last row to add a property. Clear its name to remove it.")));
    QPushButton *ok = finishDialog(dialog, layout, Tr::tr("Edit Marker"))->button(QDialogButtonBox::Ok);
    const auto followType = [form, opens, ok](const QString &text) {
        form->setRowVisible(opens, text.trimmed() == Marker::keyType);
        ok->setEnabled(!text.trimmed().isEmpty());
    };
    QObject::connect(type, &QComboBox::currentTextChanged, dialog, followType);
    followType(marker.type);
    name->setFocus();

    QObject::connect(dialog, &QDialog::accepted, &workspace, [=, &workspace] {
        Marker changed = marker;
        changed.type = type->currentText().trimmed();
        changed.name = name->text();
        changed.position = {x->value(), y->value()};
        changed.properties = properties->values();
        if (const QString door = opens->currentData().toString();
            changed.isKey() && (door != changed.opens() || marker.properties.contains(Marker::opensProperty)))
            changed.properties[Marker::opensProperty] = door;
        if (changed == marker)
            return;
        workspace.edit(Tr::tr("Edit Marker"), [marker, changed](Edit &edit) {
            edit.map = withMarkerChanged(edit.map, marker, changed);
        });
    });
    dialog->open();
}

} // namespace warren::editor

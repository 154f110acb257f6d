#include "editor/dialogs/dialogs.h"
#include "editor/dialogs/size_fields.h"
#include "editor/state/workspace.h"
#include "editor/widgets/figures.h"
#include "editor/widgets/kind_picker.h"
#include "model/transform.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QDialog>
#include <QRadioButton>

namespace warren::editor {

void askToResize(Workspace &workspace, QWidget *parent) {
    workspace.leaveMode();
    const Map &map = workspace.document()->map();
    auto *dialog = new QDialog(parent);
    auto *layout = new QVBoxLayout(dialog);
    auto *form = new QFormLayout;
    layout->addWidget(noteLabel(Tr::tr("The map is now %1.").arg(sizeText(map.size()))));
    layout->addLayout(form);
    const SizeFields fields(*form, map.size());

    auto *anchors = new QButtonGroup(dialog);
    auto *grid = new QGridLayout;
    const QStringList names{Tr::tr("Top left"),    Tr::tr("Top"),    Tr::tr("Top right"),
                            Tr::tr("Left"),        Tr::tr("Middle"), Tr::tr("Right"),
                            Tr::tr("Bottom left"), Tr::tr("Bottom"), Tr::tr("Bottom right")};
    for (int index = 0; index < names.size(); ++index) {
        auto *anchor = new QRadioButton;
        anchor->setObjectName(QString("anchor%1").arg(index));
        anchor->setToolTip(names[index]);
        anchor->setAccessibleName(names[index]);
        anchors->addButton(anchor, index);
        grid->addWidget(anchor, index / 3, index % 3);
    }
    grid->setColumnStretch(3, 1);
    anchors->button(0)->setChecked(true);
    form->addRow(Tr::tr("Anchor"), grid);
    QComboBox *fill = comboBox("fill", {});
    fillKinds(*fill, map, "nothing");
    form->addRow(Tr::tr("New tiles"), fill);
    finishDialog(dialog, layout, Tr::tr("Resize Map"));
    fields.width->setFocus();

    QObject::connect(dialog, &QDialog::accepted, &workspace, [&workspace, fields, anchors, fill] {
        workspace.reshape(Tr::tr("Resize Map"), [size = fields.size(), anchor = anchors->checkedId(),
                                                 id = fill->currentData().toString()](Edit &edit) {
            const QSize lost = QSize(edit.map.size()) - size;
            const QPoint corner(lost.width() * (anchor % 3) / 2, lost.height() * (anchor / 3) / 2);
            edit.map = cropped(edit.map, {corner, size}, edit.map.palette.find(id).value_or(tile::Nothing));
        });
    });
    dialog->open();
}

} // namespace warren::editor

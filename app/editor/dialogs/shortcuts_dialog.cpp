#include "editor/dialogs/dialogs.h"
#include "editor/widgets/controls.h"
#include "model/transform.h"
#include "platform/qt.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QMenuBar>
#include <QTreeWidget>

namespace warren::editor {

namespace {

void listShortcuts(const QMenu &menu, QTreeWidgetItem *group) {
    for (const QAction *action : menu.actions()) {
        if (action->menu())
            listShortcuts(*action->menu(), group);
        else if (!action->shortcut().isEmpty())
            new QTreeWidgetItem(group,
                                {action->iconText(),
                                 QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText),
                                 action->whatsThis()});
    }
}

} // namespace

void showShortcuts(QWidget *window) {
    auto *dialog = new QDialog(window);
    QTreeWidget *list = rowList("shortcuts", Tr::tr("Keyboard Shortcuts"),
                                {Tr::tr("Command"), Tr::tr("Keys"), Tr::tr("Use")});
    const auto group = [list](const QString &name) {
        auto *item = new QTreeWidgetItem(list, {name});
        QFont bold = list->font();
        bold.setBold(true);
        item->setFont(0, bold);
        return item;
    };
    QTreeWidgetItem *canvas = group(Tr::tr("Canvas"));
    new QTreeWidgetItem(
        canvas, {Tr::tr("Pan"), Tr::tr("Space"),
                 Tr::tr("Drag with Space held or with the middle button, or scroll with two fingers.")});
    new QTreeWidgetItem(canvas, {Tr::tr("Zoom"), "Ctrl", Tr::tr("Turn the wheel with Ctrl held, or pinch.")});
    new QTreeWidgetItem(canvas, {Tr::tr("Pick a kind"), "0 – 9"});
    new QTreeWidgetItem(canvas, {Tr::tr("Work without a mouse"), "Enter",
                                 Tr::tr("The arrows move the cursor, and Enter acts as the left button.")});
    for (const QAction *title : window->findChild<QMenuBar *>()->actions())
        listShortcuts(*title->menu(), group(title->iconText().section(u'(', 0, 0)));
    list->expandAll();
    auto *layout = new QVBoxLayout(dialog);
    layout->addWidget(list);
    finishDialog(dialog, layout, Tr::tr("Keyboard Shortcuts"))->setStandardButtons(QDialogButtonBox::Close);
    dialog->resize(940, 620);
    dialog->show();
}

} // namespace warren::editor

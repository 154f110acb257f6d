#include "editor/dialogs/dialogs.h"
#include "editor/scene/decorations.h"
#include "editor/state/workspace.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/file_dialog.h"
#include "editor/widgets/map_view.h"
#include "formats/registry.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>

namespace warren::editor {
namespace {

enum class ShapeFit { Proportional, Stretched, PixelATile };

/// The picture's shape in the middle of `area`, and cut to it.
Mask fittedShape(const Mask &picture, ShapeFit fit, bool inverted, QSize map, const QRect &area) {
    const QSize size = fit == ShapeFit::Stretched ? area.size()
                       : fit == ShapeFit::Proportional
                           ? QSize(picture.size()).scaled(area.size(), Qt::KeepAspectRatio).expandedTo({1, 1})
                           : QSize(picture.size());
    const QSize spare = area.size() - size;
    const QRect place(area.topLeft() + QPoint(spare.width() / 2, spare.height() / 2), size);
    const Mask shape = stretchedShape(map, picture, place), bounds(map, area);
    return inverted ? bounds - shape : bounds & shape;
}

class ShapeDialog : public QDialog {
public:
    ShapeDialog(Workspace &workspace, const QString &path, QWidget *parent);

private:
    void refresh();

    QString m_path;
    Map m_map;
    QRect m_area;
    std::optional<Mask> m_picture;
    Mask m_selection;
    QComboBox *m_fit = comboBox("fit", Tr::tr("Size"));
    QCheckBox *m_invert = new QCheckBox(Tr::tr("Select the light part"));
    MapView *m_view = new MapView;
    QLabel *m_note = noteLabel();
    QPushButton *m_ok;
    Task m_task;
};

ShapeDialog::ShapeDialog(Workspace &workspace, const QString &path, QWidget *parent)
    : QDialog(parent), m_path(path), m_map(workspace.document()->map()),
      m_area(workspace.document()->hasSelection() ? workspace.document()->selectionBounds() : m_map.rect()),
      m_task(workspace.tasks()) {
    m_fit->addItems({Tr::tr("Keep its proportions"), Tr::tr("Stretch it"), Tr::tr("A pixel a tile")});
    m_fit->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_invert->setObjectName("invert");
    m_note->setObjectName("note");
    m_view->setFocusPolicy(Qt::NoFocus);
    auto *layout = new QVBoxLayout(this);
    QHBoxLayout *settings = row({labelFor(m_fit, Tr::tr("Size")), m_fit, m_invert, nullptr});
    settings->setSpacing(10);
    layout->addLayout(settings);
    layout->addWidget(m_view, 1);
    layout->addWidget(m_note);
    m_ok = finishDialog(this, layout, Tr::tr("Select from a Picture"))->button(QDialogButtonBox::Ok);
    m_ok->setDefault(true);
    resize(760, 560);
    connect(m_fit, &QComboBox::activated, this, &ShapeDialog::refresh);
    connect(m_invert, &QCheckBox::clicked, this, &ShapeDialog::refresh);
    connect(this, &QDialog::accepted, &workspace, [this, &workspace] { workspace.select(m_selection); });
    refresh();
}

void ShapeDialog::refresh() {
    m_ok->setEnabled(false);
    m_task.start(
        {},
        [this, path = m_path, known = m_picture, fit = ShapeFit(m_fit->currentIndex()),
         inverted = m_invert->isChecked(), size = m_map.size(),
         area = m_area](const Progress &) -> Task::Finish {
            const Mask picture = known ? *known : readMask(path);
            const Mask selection = fittedShape(picture, fit, inverted, size, area);
            return [this, picture, selection, count = selection.count()] {
                m_picture = picture;
                m_selection = selection;
                Scene scene{m_map};
                addSelection(scene, selection);
                m_view->setScene(scene);
                m_note->setText(Tr::tr("Tiles selected: %1. Generate then fills just this shape.")
                                    .arg(QLocale().toString(count)));
                m_ok->setEnabled(count > 0);
            };
        },
        [this](const Error &error) { m_note->setText(error.message()); });
}

} // namespace

void askForShape(Workspace &workspace, QWidget *parent) {
    workspace.leaveMode();
    chooseFileToOpen(parent, Tr::tr("Select from a Picture"),
                     {fileFilter(Tr::tr("Pictures"), QStringList{"png"} + formatNamed("picture").extensions),
                      fileFilter(Tr::tr("All files"), {})},
                     [&workspace, parent](const QString &path) {
                         if (workspace.document())
                             (new ShapeDialog(workspace, path, parent))->open();
                     });
}

} // namespace warren::editor

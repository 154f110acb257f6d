#include "editor/modes/floating_mode.h"
#include "editor/panels/panels.h"
#include "editor/scene/scene_painter.h"
#include "editor/state/workspace.h"
#include "editor/widgets/controls.h"
#include "formats/stamps.h"

#include <QFile>
#include <QListWidget>
#include <QPointer>
#include <QToolButton>

namespace warren::editor {

namespace {

constexpr QSize stampPicture(64, 48);

class StampsPanel : public QWidget {
public:
    explicit StampsPanel(Workspace &workspace) : m_workspace(workspace), m_drawing(workspace.tasks()) {
        setPlaceholder(m_list, Tr::tr("Select some tiles and press + to keep them as a stamp for any map."));
        m_add = toolButton("add", Tr::tr("Save the selection as a stamp"), this, [this] {
            askForName(this, Tr::tr("Save Stamp"), {}, [this](const QString &name) {
                if (QFile::exists(m_files.path(name)))
                    confirm(this, Tr::tr("Replace the stamp %1?").arg(name), Tr::tr("Replace"),
                            [this, name] { save(name); });
                else
                    save(name);
            });
        });
        m_remove = toolButton("remove", Tr::tr("Delete the stamp"), this,
                              [this] { remove(m_list->currentItem()->text()); });
        QVBoxLayout *layout = panelLayout(this);
        layout->addWidget(m_list, 1);
        layout->addLayout(row({m_add, m_remove, nullptr}));

        for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated})
            connect(m_list, signal, this, [this](QListWidgetItem *item) { take(item->text()); });
        connect(m_list, &QListWidget::currentRowChanged, this, &StampsPanel::enableButtons);
        connect(&workspace, &Workspace::selectionChanged, this, &StampsPanel::enableButtons);
        enableButtons();
    }

protected:
    void showEvent(QShowEvent *) override { list(); }

private:
    void enableButtons() {
        m_add->setEnabled(m_workspace.document() && m_workspace.document()->hasSelection());
        m_remove->setEnabled(m_list->currentItem());
    }

    void list() {
        m_list->clear();
        m_list->addItems(m_files.names());
        enableButtons();
        draw(0);
    }

    void draw(int index) {
        if (index == m_list->count())
            return m_drawing.drop();
        m_drawing.start(
            {},
            [this, index, name = m_list->item(index)->text(),
             size = stampPicture * devicePixelRatio()](const Progress &progress) -> Task::Finish {
                return
                    [this, index, picture = ScenePainter().thumbnail({loadStamp(name, progress).map}, size)] {
                        m_list->item(index)->setIcon(pictureIcon(picture, stampPicture, devicePixelRatio()));
                        draw(index + 1);
                    };
            },
            [this, index](const Error &error) {
                m_list->item(index)->setToolTip(plainTip(error.message()));
                draw(index + 1);
            });
    }

    void save(const QString &name) {
        m_workspace.edit(Tr::tr("Save Stamp"), [panel = QPointer(this), name](Edit &edit) {
            saveStamp(name, clipOf(edit.map, edit.selection), edit.progress);
            edit.then = [panel] {
                if (panel)
                    panel->list();
            };
        });
    }

    void remove(const QString &name) {
        confirm(this, Tr::tr("Delete the stamp %1?").arg(name), Tr::tr("Delete"), [this, name] {
            m_workspace.attempt([&] { m_files.remove(name); });
            list();
        });
    }

    void take(const QString &name) {
        m_workspace.run(Tr::tr("Opening"),
                        [&workspace = m_workspace, name](const Progress &progress) -> Task::Finish {
                            return [&workspace, clip = loadStamp(name, progress)] {
                                if (workspace.document())
                                    carry(workspace, clip, workspace.document()->map().rect().center(),
                                          FloatingMode::Origin::Stamp);
                            };
                        });
    }

    Workspace &m_workspace;
    UserFiles m_files = stampFiles();
    QListWidget *m_list = pictureList("stamps", Tr::tr("Stamps"), stampPicture, 1);
    QToolButton *m_add, *m_remove;
    Task m_drawing;
};

} // namespace

QWidget *stampsPanel(Workspace &workspace) {
    return new StampsPanel(workspace);
}

} // namespace warren::editor

#include "editing/art_layers.h"
#include "editor/dialogs/dialogs.h"
#include "editor/panels/panels.h"
#include "editor/state/workspace.h"
#include "editor/widgets/controls.h"

#include <QPushButton>
#include <QSplitter>

namespace warren::editor {

QWidget *artPanel(Workspace &workspace, Canvas &canvas) {
    auto *panel = new QWidget, *invitation = new QWidget;
    auto *parts = new QSplitter(Qt::Vertical);
    parts->addWidget(layersPanel(workspace, canvas));
    parts->addWidget(tilesPanel(workspace));
    parts->setChildrenCollapsible(false);
    parts->setSizes({2000, 3000});
    QPushButton *convert =
        pushButton("to-layers", Tr::tr("Turn the Skin's Tileset into Layers"), panel, [&workspace] {
            workspace.edit(Tr::tr("Add Art"),
                           [](Edit &edit) { edit.map = withSkinTilesetAsLayers(edit.map); });
        });
    QVBoxLayout *words = panelLayout(invitation);
    words->addWidget(noteLabel(Tr::tr(
        "Draw this map in your own art: a sheet of tiles, several pictures, a Tiled tileset, or the art of another map or an LDtk project.")));
    words->addWidget(pushButton("add-art", Tr::tr("Add Art…"), panel,
                                [&workspace, panel] { askForArt(workspace, panel); }));
    words->addStretch();
    auto *layout = new QVBoxLayout(panel);
    layout->setContentsMargins({});
    layout->addWidget(convert);
    layout->addWidget(invitation);
    layout->addWidget(parts, 1);

    const auto follow = [=, &workspace] {
        const Map map = workspace.document() ? workspace.document()->map() : Map();
        const bool hasArt = !map.art.tilesets.isEmpty() || !map.art.layers.isEmpty();
        panel->setEnabled(workspace.document());
        convert->setVisible(map.skin.tileset.has_value());
        invitation->setVisible(!hasArt);
        parts->setVisible(hasArt);
    };
    QObject::connect(&workspace, &Workspace::artChanged, panel, follow);
    QObject::connect(&workspace, &Workspace::paletteChanged, panel, follow);
    follow();
    return panel;
}

} // namespace warren::editor

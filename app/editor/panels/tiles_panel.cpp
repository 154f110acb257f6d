#include "editing/art_layers.h"
#include "editor/dialogs/dialogs.h"
#include "editor/panels/panels.h"
#include "editor/state/workspace.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/sheet_view.h"

#include <QComboBox>
#include <QPushButton>
#include <QToolButton>

namespace warren::editor {
namespace {

/// The map's tilesets, and the tiles that the tools paint with.
class TilesPanel : public QWidget {
public:
    explicit TilesPanel(Workspace &workspace);

private:
    QLayout *brushButtons();
    List<ArtTileset> tilesets() const {
        return m_workspace.document() ? m_workspace.document()->map().art.tilesets : List<ArtTileset>();
    }
    void pick();
    void showTilesets();
    void showBrush();

    Workspace &m_workspace;
    QComboBox *m_tileset = comboBox("tileset", Tr::tr("Tileset"));
    SheetView *m_sheet = new SheetView;
    QToolButton *m_random = nullptr;
    QWidgetList m_needTileset, m_needBrush;
    /// As the sheet last showed it.
    ArtBrush m_brush;
};

TilesPanel::TilesPanel(Workspace &workspace) : m_workspace(workspace) {
    QToolButton *add = toolButton("add", Tr::tr("Add Art…"), this, [this] { askForArt(m_workspace, this); });
    QToolButton *change = toolButton("edit", Tr::tr("Edit the tileset"), this,
                                     [this] { editTileset(m_workspace, m_tileset->currentIndex(), this); });
    QToolButton *remove =
        toolButton("remove", Tr::tr("Remove the tileset, and its tiles from the map"), this, [this] {
            m_workspace.edit(Tr::tr("Remove Tileset"),
                             [tileset = tilesets().value(m_tileset->currentIndex())](Edit &edit) {
                                 if (const auto index = int(edit.map.art.tilesets.indexOf(tileset));
                                     index >= 0)
                                     edit.map = withoutTileset(edit.map, index);
                             });
        });
    add->setObjectName("add-art");
    remove->setObjectName("remove-tileset");
    m_needTileset << change << remove;
    m_sheet->setFocusPolicy(Qt::TabFocus);
    setPlaceholder(m_sheet, Tr::tr("There are no tiles. Add art, or choose this tileset's image."));
    QVBoxLayout *layout = panelLayout(this);
    QHBoxLayout *top = row({m_tileset, add, change, remove});
    top->setStretch(0, 1);
    layout->addLayout(top);
    layout->addWidget(m_sheet, 1);
    layout->addLayout(brushButtons());

    connect(m_tileset, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_sheet->setTileset(tilesets(), index);
        m_sheet->mark(m_brush.tiles);
    });
    connect(m_sheet, &SheetView::picked, this, &TilesPanel::pick);
    connect(&workspace, &Workspace::artChanged, this, &TilesPanel::showTilesets);
    connect(&workspace, &Workspace::settingsChanged, this, &TilesPanel::showBrush);
    showTilesets();
}

QLayout *TilesPanel::brushButtons() {
    const auto turning = [this](const char *sign, const QString &tip, Turn turn) {
        m_needBrush << toolButton(sign, tip, this, [this, turn] {
            m_workspace.changeSettings(
                [turn](ToolSettings &settings) { settings.paintWith(settings.tiles.turned(turn)); });
        });
        return m_needBrush.last();
    };
    m_random = toolButton("dice", Tr::tr("Paint with one of the picked tiles at random"), this, [this] {
        m_workspace.changeSettings(
            [](ToolSettings &settings) { settings.tiles.isRandom = !settings.tiles.isRandom; });
    });
    m_random->setCheckable(true);
    QPushButton *templates = pushButton("templates", Tr::tr("Template…"), this, [this] {
        askForTemplate(m_workspace, m_tileset->currentIndex(), this);
    });
    templates->setToolTip(
        plainTip(Tr::tr("Makes rules that draw floors, walls, doors or props with these tiles.")));
    m_needTileset << templates;
    return row({turning("flip-horizontal", Tr::tr("Flip Horizontally") + " (X)", Turn::FlipLeftRight),
                turning("flip-vertical", Tr::tr("Flip Vertically") + " (Y)", Turn::FlipTopBottom),
                turning("rotate-right", Tr::tr("Rotate Right") + " (Z)", Turn::Clockwise), m_random, nullptr,
                templates});
}

void TilesPanel::pick() {
    ArtBrush brush = m_sheet->brush();
    // A set that the user has made random stays so while it grows.
    brush.isRandom |= m_brush.isRandom && brush.tiles.size() > 1;
    const auto paint = [&workspace = m_workspace, brush] {
        if (workspace.document() && !workspace.document()->map().art.layers.isEmpty())
            workspace.changeSettings([&](ToolSettings &settings) { settings.paintWith(brush); });
    };
    if (!m_workspace.document()->map().art.layers.isEmpty())
        return paint();
    m_workspace.edit(Tr::tr("Add Layer"), [paint, name = Tr::tr("Layer")](Edit &edit) {
        if (edit.map.art.layers.isEmpty())
            edit.map = withLayerAdded(edit.map, 0, name);
        edit.then = paint;
    });
}

void TilesPanel::showTilesets() {
    const List<ArtTileset> all = tilesets();
    // One that has just been added is the one to look at.
    const int current =
        all.size() == m_tileset->count() + 1 ? int(all.size()) - 1 : m_tileset->currentIndex();
    const QSignalBlocker quiet(m_tileset);
    m_tileset->clear();
    for (const ArtTileset &tileset : all)
        m_tileset->addItem(tileset.name);
    m_tileset->setCurrentIndex(std::min(std::max(current, 0), int(all.size()) - 1));
    m_sheet->setTileset(all, m_tileset->currentIndex());
    m_sheet->mark(m_brush.tiles);
    for (QWidget *widget : std::as_const(m_needTileset))
        widget->setEnabled(!all.isEmpty());
    showBrush();
}

void TilesPanel::showBrush() {
    const ToolSettings &settings = m_workspace.settings();
    const ArtBrush brush = settings.paintsArt ? settings.tiles : ArtBrush();
    for (QWidget *widget : std::as_const(m_needBrush))
        widget->setEnabled(!brush.isEmpty());
    m_random->setEnabled(brush.tiles.size() > 1);
    m_random->setChecked(brush.isRandom);
    if (std::exchange(m_brush, brush) == brush)
        return;
    if (!brush.isEmpty())
        m_tileset->setCurrentIndex(brush.pieces().first().tile.tileset());
    m_sheet->mark(brush.tiles);
}

} // namespace

QWidget *tilesPanel(Workspace &workspace) {
    return new TilesPanel(workspace);
}

} // namespace warren::editor

#include "editor/dialogs/dialogs.h"
#include "editor/dialogs/skin/kind_art_editor.h"
#include "editor/state/workspace.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/figures.h"
#include "editor/widgets/file_dialog.h"
#include "editor/widgets/kind_picker.h"
#include "editor/widgets/map_view.h"
#include "formats/files.h"
#include "model/input_limits.h"
#include "platform/qt.h"
#include "render/png_codec.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QFileInfo>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>
#include <QTreeWidget>

namespace warren::editor {
namespace {

/// A kind in lines, corners, crossings, a block and alone, on floor or, for floor, in wall.
TileGrid sampleTiles(Tile kind) {
    const QByteArrayList rows{"............", ".xxxxx..xxx.", ".x.x.x..xxx.", ".xxxxx.xxxx.", ".x.x.x.xx.x.",
                              ".xxxxx.xxxx.", "...x.....xx.", ".x.x.xxx.xx.", "............"};
    TileGrid tiles({int(rows.first().size()), int(rows.size())},
                   kind == tile::Floor ? tile::Wall : tile::Floor);
    for (int y = 0; y < tiles.height(); ++y)
        for (int x = 0; x < tiles.width(); ++x)
            if (rows[y][x] == 'x')
                tiles.set({x, y}, kind);
    return tiles;
}

class SkinDialog : public QDialog {
public:
    SkinDialog(Workspace &workspace, QWidget *parent);

private:
    void layOut();
    /// Decodes the file at `path`, or with none the map's own image.
    void loadImage(const QString &path);
    void cut();
    void kindChosen();
    void refresh();
    /// Without the art that the tileset, as it is now cut, has no tiles for.
    SkinChoice skin() const;
    Tile kind() const { return Tile(std::max(currentRow(*m_kinds), 0)); }

    Map m_map;
    Tileset m_tileset;
    std::shared_ptr<const Image> m_image;
    QComboBox *m_base = comboBox("base", {});
    QSpinBox *m_width = spinBox("tile-width", 1, limits::tilePixels, m_tileset.tileSize.width()),
             *m_height = spinBox("tile-height", 1, limits::tilePixels, m_tileset.tileSize.height()),
             *m_margin = spinBox("margin", 0, limits::tilePixels, m_tileset.margin),
             *m_spacing = spinBox("spacing", 0, limits::tilePixels, m_tileset.spacing);
    QPushButton *m_remove = nullptr;
    QLabel *m_note = noteLabel();
    QTreeWidget *m_kinds = rowList("kinds", Tr::tr("Kinds"), {Tr::tr("Kind"), Tr::tr("Art")});
    KindArtEditor *m_art = new KindArtEditor;
    QCheckBox *m_sample = new QCheckBox(Tr::tr("Show a sample of the kind"));
    MapView *m_view = new MapView;
    Task m_task;
};

SkinDialog::SkinDialog(Workspace &workspace, QWidget *parent)
    : QDialog(parent), m_map(workspace.document()->map()), m_tileset(m_map.skin.tileset.value_or(Tileset())),
      m_task(workspace.tasks()) {
    for (const Skin &each : skins())
        m_base->addItem(each.name, each.id);
    m_base->setCurrentIndex(std::max(0, m_base->findData(QString(m_map.skin.base))));
    for (int each = 0; each < m_map.palette.size(); ++each)
        new QTreeWidgetItem(m_kinds, {m_map.palette.displayName(Tile(each))});
    m_kinds->setCurrentItem(m_kinds->topLevelItem(tile::Wall));
    layOut();

    connect(m_base, &QComboBox::activated, this, [this] {
        m_map.skin.base = m_base->currentData().toString();
        refresh();
    });
    connect(m_width, &QSpinBox::valueChanged, this, [this](int width) {
        // Square tiles stay square until the height is changed.
        if (m_tileset.tileSize.width() == m_tileset.tileSize.height())
            m_height->setValue(width);
    });
    for (QSpinBox *box : {m_width, m_height, m_margin, m_spacing})
        connect(box, &QSpinBox::valueChanged, this, &SkinDialog::cut);
    connect(m_kinds, &QTreeWidget::currentItemChanged, this, &SkinDialog::kindChosen);
    connect(m_sample, &QCheckBox::clicked, this, &SkinDialog::refresh);
    connect(m_art, &KindArtEditor::changed, this, [this](const KindArt &art) {
        m_tileset.kinds[m_map.palette[kind()].id] = art;
        refresh();
    });
    connect(this, &QDialog::accepted, &workspace, [this, &workspace] {
        workspace.edit(Tr::tr("Skin"), [chosen = skin()](Edit &edit) { edit.map.skin = chosen; });
    });
    cut();
    if (m_map.skin.tileset)
        loadImage({});
}

void SkinDialog::layOut() {
    QPushButton *choose = pushButton("choose", Tr::tr("Choose Image…"), this, [this] {
        chooseFilesToOpen(this, Tr::tr("Choose a Tileset"), {fileFilter(Tr::tr("PNG picture"), {"png"})},
                          false, [this](const QString &path) { loadImage(path); });
    });
    m_remove = pushButton("remove", Tr::tr("Remove"), this, [this] {
        m_task.drop();
        m_tileset.image = {};
        m_tileset.kinds = {};
        m_image.reset();
        cut();
    });
    m_note->setObjectName("note");
    m_sample->setObjectName("sample");
    m_view->setObjectName("preview");
    m_view->setFocusPolicy(Qt::NoFocus);
    m_kinds->setIconSize({22, 22});
    m_width->setAccessibleName(Tr::tr("Tile width"));
    m_height->setAccessibleName(Tr::tr("Tile height"));
    auto *form = new QFormLayout;
    form->addRow(Tr::tr("Skin"), m_base);
    form->addRow(Tr::tr("Tileset"), row({choose, m_remove}));
    form->addRow(Tr::tr("Tile size"), row({m_width, m_height}));
    form->addRow(Tr::tr("Margin"), m_margin);
    form->addRow(Tr::tr("Spacing"), m_spacing);
    auto *left = new QVBoxLayout, *right = new QVBoxLayout;
    left->addLayout(form);
    left->addWidget(m_note);
    left->addWidget(m_kinds, 1);
    right->addWidget(m_sample);
    right->addWidget(m_view, 1);
    auto *top = new QHBoxLayout;
    top->setSpacing(12);
    top->addLayout(left);
    top->addWidget(m_art, 5);
    top->addLayout(right, 4);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(top, 1);
    finishDialog(this, layout, Tr::tr("Skin and Tileset"));
    resize(1220, 660);
}

void SkinDialog::loadImage(const QString &path) {
    m_task.start(
        {},
        [this, path, own = m_tileset.image](const Progress &) -> Task::Finish {
            if (QFileInfo(path).size() > limits::tilesetBytes)
                throw Error(
                    Tr::tr("The limit of a tileset's image file is %1 MiB.").arg(limits::tilesetBytes >> 20));
            const QByteArray bytes = path.isEmpty() ? QByteArray(own) : readFileBytes(path);
            return [this, bytes,
                    image = std::make_shared<const Image>(decodePng(bytes, limits::tilesetPixels))] {
                m_tileset.image = bytes;
                m_image = image;
                cut();
            };
        },
        [this](const Error &error) { m_note->setText(error.message()); });
}

void SkinDialog::cut() {
    m_tileset.tileSize = {m_width->value(), m_height->value()};
    m_tileset.margin = m_margin->value();
    m_tileset.spacing = m_spacing->value();
    const auto sheet = m_image ? std::optional(TilesetImage(m_image, m_tileset)) : std::nullopt;
    for (QWidget *field : {m_width, m_height, m_margin, m_spacing})
        field->setEnabled(sheet.has_value());
    m_remove->setEnabled(!m_tileset.image.view().empty());
    m_note->setText(
        !sheet ? Tr::tr("The map keeps a copy of the image.")
               : Tr::tr("%1 pixels, %2 tiles").arg(sizeText(m_image->rect().size())).arg(sheet->count()));
    m_art->setSheet(sheet);
    kindChosen();
}

void SkinDialog::kindChosen() {
    m_art->setArt(m_tileset.kinds.value(m_map.palette[kind()].id));
    refresh();
}

SkinChoice SkinDialog::skin() const {
    SkinChoice chosen = m_map.skin;
    chosen.tileset = m_tileset.image.view().empty() ? std::nullopt : std::optional(m_tileset);
    if (m_image)
        chosen.tileset->kinds.removeIf([sheet = TilesetImage(m_image, m_tileset)](
                                           const Text &, const KindArt &art) { return !sheet.fits(art); });
    return chosen;
}

void SkinDialog::refresh() {
    Map shown = m_sample->isChecked() ? Map(sampleTiles(kind()), m_map.palette) : m_map;
    shown.skin = skin();
    const QList<QIcon> icons = kindIcons(shown);
    for (int each = 0; each < m_map.palette.size(); ++each) {
        const KindArt art = shown.skin.tileset.value_or(Tileset()).kinds.value(m_map.palette[Tile(each)].id);
        QTreeWidgetItem *item = m_kinds->topLevelItem(each);
        item->setIcon(0, icons[each]);
        item->setText(1, art.tiles.isEmpty() ? Tr::tr("Skin")
                         : art.layout != KindArt::Layout::Variants
                             ? Tr::tr("Auto-tile, %1").arg(art.tiles.size())
                         : art.tiles.size() > 1 ? Tr::tr("%1 variants").arg(art.tiles.size())
                                                : Tr::tr("Tile %1").arg(art.tiles.first()));
    }
    m_view->setScene({shown});
}

} // namespace

void askForSkin(Workspace &workspace, QWidget *parent) {
    workspace.leaveMode();
    (new SkinDialog(workspace, parent))->open();
}

} // namespace warren::editor

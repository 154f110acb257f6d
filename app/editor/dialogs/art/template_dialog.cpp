#include "art/templates.h"
#include "editing/art_layers.h"
#include "editor/dialogs/art/art_preview.h"
#include "editor/dialogs/dialogs.h"
#include "editor/state/image_sources.h"
#include "editor/state/workspace.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/parameter_form.h"
#include "editor/widgets/sheet_view.h"
#include "formats/io/options.h"
#include "render/art_images.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>

namespace warren::editor {
namespace {

/// A template as the user has placed it.
struct Placement {
    Text id;
    TemplateUse use;
    /// -1 for a new one.
    int layer;
};

/// Where an RPG Maker block lies in its sheet, in pixels.
Rect blockOf(const ArtTileset &tileset, const ArtBrush &tiles) {
    if (tiles.size != Size(2, 3) || tileset.spacing != 0 || tileset.image.view().empty())
        throw Error(Tr::tr("A block takes 2 × 3 tiles of a sheet without spacing."));
    const int columns = tilesOfSheet(tileset, sheetSize(tileset)).width(), id = tiles.tiles.first().id();
    const Size size = tileset.tileSize;
    return {tileset.margin + id % columns * size.width(), tileset.margin + id / columns * size.height(),
            2 * size.width(), 3 * size.height()};
}

/// Adds the sheet that a block stands for, and returns its tiles.
ArtBrush adoptBlock(Art &art, const ArtBrush &tiles) {
    const ArtTileset parent = art.tilesets.at(tiles.tiles.first().tileset());
    const Rect block = blockOf(parent, tiles);
    const ArtTileset sheet{.name = parent.name + ' ' + std::to_string(tiles.tiles.first().id()),
                           .tileSize = parent.tileSize,
                           .image = imageFromBytes(parent.image, {.part = block, .isRpgMakerBlock = true}),
                           .fitsCells = parent.fitsCells};
    if (const std::optional<ImageSource> source = ImageSources::sourceOf(parent.image))
        ImageSources::remember(
            {{sheet.image, {source->path, source->key, block.translated(source->part.topLeft()), true}}});
    return tilesOfTileset(sheet, adoptTileset(art, sheet));
}

Map withPlacement(Map map, Placement placement) {
    const ArtTemplate &chosen = artTemplate(placement.id);
    if (chosen.isRpgMakerBlock && !placement.use.tiles.isEmpty())
        placement.use.tiles = adoptBlock(map.art, placement.use.tiles);
    const List<ArtRule> rules = templateRules(chosen, placement.use, map.art.cellSize);
    if (placement.layer < 0 || placement.layer >= map.art.layers.size()) {
        using enum ArtTemplate::Type;
        const bool isGround =
            placement.use.isEverywhere || (chosen.type == Variants && placement.use.kind == "floor");
        placement.layer = isGround ? 0 : int(map.art.layers.size());
        const QMap<ArtTemplate::Type, QString> names{{Face, Tr::tr("Faces")},
                                                     {Shadow, Tr::tr("Shadows")},
                                                     {Props, Tr::tr("Props")},
                                                     {LargeProp, Tr::tr("Props")}};
        map = withLayerAdded(
            map, placement.layer,
            names.value(chosen.type,
                        map.palette.displayName(map.palette.find(placement.use.kind).value_or(tile::Wall))));
    }
    return withRulesAdded(map, placement.layer, rules);
}

class TemplateDialog : public QDialog {
public:
    TemplateDialog(Workspace &workspace, int tileset, QWidget *parent);

private:
    const ArtTemplate &chosen() const { return artTemplates()[m_template->currentIndex()]; }
    List<Parameter> parameters() const;
    Placement placement() const;
    void templateChosen();
    void refresh();

    Map m_map;
    QComboBox *m_template = comboBox("template", Tr::tr("Template"));
    QLabel *m_help = noteLabel(), *m_note = noteLabel();
    ParameterForm *m_form = new ParameterForm;
    SheetView *m_sheet = new SheetView;
    ArtPreview *m_preview = new ArtPreview(m_map.rect().center());
    QPushButton *m_ok = nullptr;
    Task m_task;
};

TemplateDialog::TemplateDialog(Workspace &workspace, int tileset, QWidget *parent)
    : QDialog(parent), m_map(workspace.document()->map()), m_task(workspace.tasks()) {
    const Size sheet = tilesOfTileset(m_map.art.tilesets.at(tileset), tileset).size;
    for (const ArtTemplate &each : artTemplates()) {
        m_template->addItem(each.name, QString(each.id));
        if (each.size == sheet && chosen().size != sheet)
            m_template->setCurrentIndex(m_template->count() - 1);
    }
    m_note->setObjectName("note");
    m_sheet->setTileset(m_map.art.tilesets, tileset);
    m_sheet->mark(chosen().size == sheet ? List<ArtTile>{{tileset, 0}} : workspace.settings().tiles.tiles);
    auto *side = new QWidget;
    side->setFixedWidth(fontMetrics().averageCharWidth() * 44);
    auto *settings = new QVBoxLayout(side);
    settings->setContentsMargins({});
    for (QWidget *widget : QWidgetList{m_template, m_help, m_form, m_note})
        settings->addWidget(widget);
    settings->addStretch();
    auto *top = new QHBoxLayout;
    top->setSpacing(12);
    top->addWidget(side);
    top->addWidget(m_sheet, 1);
    top->addWidget(m_preview, 1);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(top, 1);
    m_ok = finishDialog(this, layout, Tr::tr("Rules from a Template"))->button(QDialogButtonBox::Ok);
    resize(1260, 600);

    connect(m_template, &QComboBox::activated, this, &TemplateDialog::templateChosen);
    connect(m_form, &ParameterForm::changed, this, &TemplateDialog::refresh);
    connect(m_sheet, &SheetView::picked, this, &TemplateDialog::refresh);
    connect(this, &QDialog::accepted, &workspace, [this, &workspace] {
        workspace.edit(Tr::tr("Add Rules"),
                       [placed = placement()](Edit &edit) { edit.map = withPlacement(edit.map, placed); });
    });
    templateChosen();
}

List<Parameter> TemplateDialog::parameters() const {
    using enum ArtTemplate::Type;
    const ArtTemplate::Type type = chosen().type;
    List<Text> numbers{"-1"}, names{Tr::tr("A new layer")};
    for (int index = int(m_map.art.layers.size()); index-- > 0;) {
        numbers << std::to_string(index);
        names << m_map.art.layers[index].name;
    }
    List<Parameter> all{{"kind", Parameter::Type::TileKind, chosen().kind, Tr::tr("Kind"),
                         Tr::tr("The kind of tile that the rules look for.")},
                        choiceOption("layer", numbers, Tr::tr("Layer"),
                                     Tr::tr("In a layer that has rules, these draw over them."), names)};
    if (type == Variants)
        all << booleanOption("everywhere", false, Tr::tr("Under all kinds"),
                             Tr::tr("For ground that shows through the tiles of other layers."));
    if (type == Terrain || type == Face)
        all << booleanOption("doors", false, Tr::tr("Runs into doors"),
                             Tr::tr("A wall does not end where a door begins."));
    if (type == Terrain && chosen().terrain != TerrainSet::Type::DualGrid)
        all << integerOption(
            "face", 0, 0, mostFaceRows, Tr::tr("Rows of face"),
            Tr::tr("For the cap of a tall wall: so many rows at its foot are left to its face."));
    if (type == Props || type == LargeProp)
        all << integerOption("density", 5, 1, 100, Tr::tr("Per 100 tiles"),
                             Tr::tr("How many props there are."));
    return all;
}

Placement TemplateDialog::placement() const {
    const Options options(completeValues(parameters(), m_form->values(), {}));
    return {chosen().id,
            {m_sheet->brush(), options.text("kind"), options.flag("everywhere"), options.flag("doors"),
             options.number("face"), options.number("density") / 100.0},
            options.number("layer")};
}

void TemplateDialog::templateChosen() {
    m_help->setText(chosen().help);
    m_form->setParameters(parameters(), {}, m_map);
    m_sheet->setFootprint(chosen().size, chosen().isRpgMakerBlock ? List<int>() : chosen().shapes);
}

void TemplateDialog::refresh() {
    const Placement placed = placement();
    m_ok->setEnabled(false);
    m_task.start(
        {},
        [this, placed, before = m_map](const Progress &) -> Task::Finish {
            return [this, placed, map = withPlacement(before, placed)] {
                m_preview->setMap(map, {placed.use.kind});
                m_note->clear();
                m_ok->setEnabled(true);
            };
        },
        [this, placed](const Error &error) {
            m_preview->setMap(m_map, {placed.use.kind});
            m_note->setText(placed.use.tiles.isEmpty() ? Message() : error.message());
        });
}

} // namespace

void askForTemplate(Workspace &workspace, int tileset, QWidget *parent) {
    (new TemplateDialog(workspace, tileset, parent))->open();
}

} // namespace warren::editor

#include "editor/dialogs/skin/kind_art_editor.h"

#include "editor/dialogs/skin/sheet_view.h"
#include "editor/scene/scene_painter.h"
#include "editor/widgets/controls.h"
#include "platform/qt.h"

#include <QComboBox>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QSpinBox>

namespace warren::editor {
namespace {

constexpr QSize slotPicture(52, 32);

/// The tile, and beside it for an auto-tile set which of its eight neighbours it joins.
QIcon slotIcon(const Image &tile, std::optional<Neighbours> joins, const QPalette &palette, double ratio) {
    QImage picture(slotPicture * ratio, QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.scale(ratio, ratio);
    painter.drawImage(QRect(joins ? 20 : 10, 0, 32, 32), toQImage(tile));
    constexpr int itself = 256;
    constexpr int bits[] = {side::NorthWest, side::North,     side::NorthEast, side::West,     itself,
                            side::East,      side::SouthWest, side::South,     side::SouthEast};
    for (int i = 0; joins && i < 9; ++i) {
        const QRect cell(i % 3 * 6, 7 + i / 3 * 6, 6, 6);
        const bool joined = (*joins | itself) & bits[i];
        painter.fillRect(joined ? cell : cell.adjusted(2, 2, -2, -2),
                         joined ? palette.text() : palette.placeholderText());
    }
    painter.end();
    return pictureIcon(picture, slotPicture, ratio);
}

} // namespace

KindArtEditor::KindArtEditor()
    : m_layout(comboBox("layout", Tr::tr("Layout"))),
      m_weight(spinBox("weight", 1, limits::variantWeight, 1)),
      m_slots(pictureList("slots", Tr::tr("Tiles of the kind"), slotPicture, 1)), m_hint(noteLabel()),
      m_view(new SheetView) {
    m_layout->addItems(
        {Tr::tr("One tile, or variants"), Tr::tr("Auto-tile, 16 tiles"), Tr::tr("Auto-tile, 47 tiles")});
    m_layout->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_hint->setObjectName("hint");
    m_hint->setMinimumHeight(2 * fontMetrics().lineSpacing());
    m_slots->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_slots->setFixedHeight(2 * m_slots->gridSize().height() + 6);
    setPlaceholder(m_slots, Tr::tr("The skin draws this kind."));
    setPlaceholder(m_view, Tr::tr("Choose a PNG image to draw the map with your own art."));
    QPushButton *clear = pushButton("clear", Tr::tr("Use the Skin"), this, [this] {
        setArt({});
        emit changed(m_art);
    });
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(row({m_layout, clear, nullptr, labelFor(m_weight, Tr::tr("Weight")), m_weight}));
    layout->addWidget(m_slots);
    layout->addWidget(m_hint);
    layout->addWidget(m_view, 1);
    connect(m_layout, &QComboBox::activated, this, &KindArtEditor::layoutChosen);
    connect(m_weight, &QSpinBox::valueChanged, this, &KindArtEditor::weigh);
    connect(m_slots, &QListWidget::currentRowChanged, this, &KindArtEditor::slotChosen);
    connect(m_view, &SheetView::picked, this, &KindArtEditor::take);
}

void KindArtEditor::setSheet(const std::optional<TilesetImage> &sheet) {
    m_sheet = sheet;
    m_view->setSheet(sheet);
    setEnabled(sheet && sheet->count() > 0);
    setArt({});
}

void KindArtEditor::setArt(const KindArt &art) {
    m_art = m_sheet && m_sheet->fits(art) ? art : KindArt();
    display(0);
}

void KindArtEditor::layoutChosen() {
    const auto layout = KindArt::Layout(m_layout->currentIndex());
    if (layout == m_art.layout)
        return;
    // Every slot starts with a tile, so that a set is whole at each step of filling it.
    m_art = {layout, List<int>(std::max<qsizetype>(autoTileShapes(layout).size(), 1), m_art.tiles.value(0))};
    display(0);
    emit changed(m_art);
}

void KindArtEditor::take(const List<int> &tiles) {
    int slot = std::max(m_slots->currentRow(), 0);
    if (m_art.layout == KindArt::Layout::Variants) {
        const KindArt old = std::exchange(
            m_art, {KindArt::Layout::Variants,
                    {tiles.begin(), tiles.begin() + std::min<qsizetype>(tiles.size(), limits::variants)}});
        for (qsizetype i = 0; i < m_art.tiles.size() && !old.weights.isEmpty(); ++i)
            m_art.weights << old.weights.value(old.tiles.indexOf(m_art.tiles[i]), 1);
        slot = 0;
    } else {
        if (tiles.size() >= m_art.tiles.size())
            slot = 0;
        for (qsizetype i = 0; i < tiles.size() && slot < m_art.tiles.size(); ++i)
            m_art.tiles[slot++] = tiles[i];
        slot %= int(m_art.tiles.size());
    }
    display(slot);
    emit changed(m_art);
}

void KindArtEditor::weigh(int weight) {
    const int slot = m_slots->currentRow();
    if (m_art.weights.isEmpty())
        m_art.weights = List<int>(m_art.tiles.size(), 1);
    m_art.weights[slot] = weight;
    m_slots->item(slot)->setText(QString("× %1").arg(weight));
    emit changed(m_art);
}

void KindArtEditor::display(int slot) {
    const QList<Neighbours> shapes = autoTileShapes(m_art.layout);
    m_layout->setCurrentIndex(int(m_art.layout));
    m_hint->setText(
        shapes.isEmpty()
            ? Tr::tr("Click a tile. Drag or Ctrl+click for several, which are scattered by their weights.")
            : Tr::tr(
                  "Click the tile for the chosen slot; its diagram shows the neighbours that it joins. A drag fills the next slots in reading order."));
    {
        const QSignalBlocker quiet(m_slots);
        m_slots->clear();
        for (int i = 0; i < m_art.tiles.size(); ++i)
            new QListWidgetItem(slotIcon(m_sheet->tile(m_art.tiles[i]),
                                         shapes.isEmpty() ? std::nullopt : std::optional(shapes[i]),
                                         palette(), devicePixelRatio()),
                                shapes.isEmpty() ? QString("× %1").arg(m_art.weights.value(i, 1))
                                                 : QString::number(i + 1),
                                m_slots);
        m_slots->setCurrentRow(slot);
    }
    slotChosen();
}

void KindArtEditor::slotChosen() {
    const bool variants = m_art.layout == KindArt::Layout::Variants;
    const int slot = m_slots->currentRow();
    const QSignalBlocker quiet(m_weight);
    m_weight->setEnabled(variants && m_art.tiles.size() > 1 && slot >= 0);
    m_weight->setValue(m_art.weights.value(slot, 1));
    m_view->mark(variants ? m_art.tiles : List<int>());
}

} // namespace warren::editor

#include "editor/dialogs/art/art_preview.h"

#include "editing/art_painting.h"
#include "model/transform.h"

#include <QBoxLayout>
#include <QCheckBox>

namespace warren::editor {
namespace {

/// Rooms between thick and thin walls. A digit is a patch of one of `kinds`.
TileGrid sampleLayout(const Palette &palette, const List<Text> &kinds) {
    const QByteArrayList rows{"####################", "####################", "####################",
                              "##.......###......##", "##.000...###.#..1.##", "##.0000..+...#.111##",
                              "##..00.0.###.###11##", "##.......###......##", "####.########+######",
                              "####.########.######", "####.########.######", "##........#.......##",
                              "##.22.###.#..33...##", "##.22.###.+..33.#.##", "##.2..###.#.......##",
                              "##........#.......##", "####################", "####################"};
    List<Tile> patches;
    for (const Text &id : kinds)
        if (const auto kind = palette.find(id); kind > tile::LockedDoor)
            patches << *kind;
    TileGrid tiles({int(rows.first().size()), int(rows.size())}, tile::Floor);
    for (int y = 0; y < tiles.height(); ++y)
        for (int x = 0; x < tiles.width(); ++x)
            if (const char glyph = rows[y][x]; glyph != '.')
                tiles.set({x, y}, glyph == '#'   ? Tile(tile::Wall)
                                  : glyph == '+' ? Tile(tile::Door)
                                                 : patches.value(glyph - '0', patches.value(0, tile::Floor)));
    return tiles;
}

} // namespace

ArtPreview::ArtPreview(Point middle)
    : m_middle(middle), m_sample(new QCheckBox(Tr::tr("Show a sample in place of the map"))) {
    m_sample->setObjectName("sample");
    m_view->setObjectName("preview");
    m_view->setFocusPolicy(Qt::NoFocus);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_view, 1);
    layout->addWidget(m_sample);
    connect(m_sample, &QCheckBox::clicked, this, [this] {
        m_hasChosen = true;
        refresh();
    });
    connect(m_view, &MapView::clicked, this, [this](QPoint cell) { emit clicked(cell); });
}

void ArtPreview::setMap(const Map &map, const List<Text> &kinds) {
    const Size size(std::min(map.width(), 32), std::min(map.height(), 28));
    m_part = {Point(std::clamp(m_middle.x() - size.width() / 2, 0, map.width() - size.width()),
                    std::clamp(m_middle.y() - size.height() / 2, 0, map.height() - size.height())),
              size};
    m_map = Map(Transform(m_part)(map.tiles), map.palette);
    m_map.skin = map.skin;
    m_map.art = map.art;
    m_map.art.origin += m_part.topLeft();
    m_kinds = kinds;
    m_marked.reset();
    const TileTable<bool> present = m_map.tiles.tilesPresent();
    if (!m_hasChosen)
        m_sample->setChecked(!std::ranges::all_of(kinds + List<Text>{"wall", "floor"}, [&](const Text &id) {
            return present[map.palette.find(id).value_or(tile::Wall)];
        }));
    refresh();
}

void ArtPreview::markRule(int layer, int rule) {
    m_marked = {layer, rule};
    refresh();
}

int ArtPreview::ruleAt(int layer, Point cell) const {
    const Map &map = m_view->scene().map;
    return map.tiles.contains(cell) ? topTileAt(map, layer, cell).value_or(DrawnTile()).rule : -1;
}

void ArtPreview::refresh() {
    Scene scene{m_sample->isChecked() ? Map(sampleLayout(m_map.palette, m_kinds), m_map.palette) : m_map};
    Map &map = scene.map;
    map.skin = m_map.skin;
    map.art = m_map.art;
    for (ArtLayer &layer : map.art.layers)
        layer.cells = ArtCells(map.size());
    if (m_marked) {
        const ArtLayer &layer = map.art.layers.at(m_marked->first);
        Mask drawn(map.size());
        for (const DrawnTile &tile :
             LayerRules(layer, map.palette, map.art.origin).draw(map.tiles, layer.cells, map.rect()))
            if (tile.rule == m_marked->second)
                drawn.set(tile.cell, true);
        scene.outlines << Outline{drawn, 0xffffd43b, 0xff101018, 2};
    }
    m_view->setScene(scene);
}

} // namespace warren::editor

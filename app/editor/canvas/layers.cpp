#include "editor/canvas/layers.h"

#include "host/solve.h"
#include "render/picture_grid.h"

#include <QColor>

namespace warren::editor {
namespace {

using Pattern = Ink::Pattern;

Layer maskLayer(const Mask &mask, Ink ink) {
    return {mask.grid(), {Ink(), ink}};
}

Layer linkLayer(QSize size, const QList<QPoint> &path, Ink ink) {
    Layer layer{TileGrid(size)};
    std::fill(layer.inks.begin() + 1, layer.inks.end(), ink);
    const auto link = [&](QPoint from, QPoint to) {
        const auto bit = std::ranges::find(linkSteps, to - from) - std::begin(linkSteps);
        layer.values.set(from, Tile(layer.values.at(from) | 1 << bit));
    };
    for (qsizetype i = 1; i < path.size(); ++i) {
        link(path[i - 1], path[i]);
        link(path[i], path[i - 1]);
    }
    return layer;
}

} // namespace

Layer overlayLayer(Overlay overlay, TileGrid values) {
    Layer layer{std::move(values)};
    for (int value = 1; value < 256; ++value) {
        Ink &ink = layer.inks[value];
        switch (overlay) {
        case Overlay::Components: {
            constexpr Pattern patterns[] = {Pattern::Solid, Pattern::Hatch, Pattern::Dot, Pattern::Frame,
                                            Pattern::Diamond};
            const Pattern pattern = patterns[(value - 1) % std::size(patterns)];
            ink = {QColor::fromHsv((60 + value * 137) % 360, 220, 200, pattern == Pattern::Solid ? 110 : 230)
                       .rgba(),
                   pattern};
            break;
        }
        case Overlay::Distance:
            // From light to dark as well as from yellow to violet.
            ink.color =
                QColor::fromHsv(55 + value * 225 / 255, 150 + value * 80 / 255, 255 - value * 130 / 255, 200)
                    .rgba();
            break;
        case Overlay::DeadEnds:
            ink = {0xffd6264f, Pattern::Cross};
            break;
        case Overlay::Chokepoints:
            ink = {0xff8a2be2, Pattern::Diamond};
            break;
        case Overlay::None:
            break;
        }
    }
    return layer;
}

QList<Layer> solutionLayers(const Map &map, const Solution &solution) {
    const Ink thick{solutionColor(map.skin), Pattern::Links};
    if (!solution.route)
        return {linkLayer(map.size(), solution.path, thick)};
    return {linkLayer(map.size(), solution.path, {0xff2f6fe0, Pattern::ThinLinks}),
            linkLayer(map.size(), *solution.route, thick)};
}

Layer traceLayer(TileGrid marks) {
    Layer layer{std::move(marks)};
    layer.inks[WARREN_MARK_FRONTIER] = {0xff00a86b, Pattern::Frame};
    layer.inks[WARREN_MARK_VISITED] = {0x703d7bff, Pattern::Solid};
    layer.inks[WARREN_MARK_PATH] = {0xfff03e1e, Pattern::Diamond};
    return layer;
}

Layer pinLayer(const Mask &pins) {
    return maskLayer(pins, {0xa0e8590c, Pattern::Hatch});
}

void addSelection(Scene &scene, const Mask &selection) {
    scene.layers << maskLayer(selection, {0x243d8bff});
    scene.outlines << Outline{selection, 0xffffffff, 0xff101018, 2};
}

void addRegion(Scene &scene, const Region &region, bool current) {
    scene.outlines << Outline{region.mask, current ? 0xff2dd4bf : 0xff1a9688, 0, current ? 2 : 1,
                              region.name};
}

void addHighlight(Scene &scene, const Mask &tiles) {
    scene.layers << maskLayer(tiles, {0x60ff2d55});
    scene.outlines << Outline{tiles, 0xffff2d55, 0xffffffff, 2};
}

void addLostWork(Scene &scene, const Mask &tiles) {
    scene.layers << maskLayer(tiles, {0xb0ff8a00, Ink::Pattern::Hatch});
    scene.outlines << Outline{tiles, 0xffff8a00, 0, 2};
}

void addCursor(Scene &scene, const Mask &tiles) {
    scene.layers << maskLayer(tiles, {0x30ffffff});
    scene.outlines << Outline{tiles, 0xff3d8bff, 0, 2};
}

} // namespace warren::editor

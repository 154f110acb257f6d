#include "formats/project/level_sheet.h"

#include "editing/art_layers.h"
#include "formats/io/exported_art.h"
#include "model/transform.h"

#include <cmath>

namespace warren {
namespace {

constexpr int levelGap = 4;

} // namespace

List<Rect> levelWindows(const World &world) {
    const auto columns = std::ptrdiff_t(std::ceil(std::sqrt(double(world.levels.size()))));
    List<Rect> windows;
    Rect all;
    for (const Level &level : world.levels) {
        const Point corner = windows.isEmpty() ? Point()
                             : windows.size() % columns == 0
                                 ? Point(0, all.height() + levelGap)
                                 : windows.last().topRight() + Point(1 + levelGap, 0);
        windows << Rect(corner, level.map.size());
        all |= windows.last();
    }
    return windows;
}

List<Point> levelPositions(const World &world) {
    Rect placed;
    World others;
    for (const Level &level : world.levels) {
        if (level.position)
            placed |= Rect(*level.position, level.map.size());
        else
            others.levels << level;
    }
    const Point below = placed.isEmpty() ? Point() : Point(placed.left(), placed.bottom() + 1 + levelGap);
    const List<Rect> windows = levelWindows(others);
    List<Point> positions;
    for (int next = 0; const Level &level : world.levels)
        positions << (level.position ? *level.position : below + windows[next++].topLeft());
    return positions;
}

Map levelSheet(const World &world, Output &out) {
    if (world.levels.size() == 1)
        return world.levels[0].map;
    const List<Rect> windows = levelWindows(world);
    Rect all;
    for (const Rect &window : windows)
        all |= window;
    Map sheet(all.size());
    sheet.palette = world.levels[0].map.palette;
    sheet.skin = world.levels[0].map.skin;
    List<Text> order;
    for (int index = 0; index < windows.size(); ++index) {
        const Map &map = world.levels[index].map;
        TileTable<Tile> table{};
        for (int kind = 0; kind < map.palette.size(); ++kind)
            table[kind] = sheet.palette.adopt(map.palette[Tile(kind)]);
        Map flat(map.tiles.mapped(table));
        flat.art = {
            .cellSize = map.art.cellSize, .tilesets = map.art.tilesets, .showsSkin = map.art.showsSkin};
        const ExportedArt art(map, out);
        for (std::ptrdiff_t next = 0; const ExportedArt::Layer &layer : art.layers()) {
            ArtLayer stored{.name = layer.name,
                            .cells = layer.cells,
                            .isVisible = layer.isVisible,
                            .opacity = layer.opacity,
                            .offset = layer.offset,
                            .tint = layer.tint};
            // Rules may give each level other layers, and those of one name must be drawn alike.
            const auto clashes = [&](const ArtLayer &other) {
                return other.name == stored.name &&
                       (other.offset != stored.offset || other.opacity != stored.opacity);
            };
            while (std::ranges::any_of(std::as_const(sheet.art.layers), clashes))
                stored.name += '_';
            if (!order.contains(stored.name))
                order.insert(next, stored.name);
            next = order.indexOf(stored.name) + 1;
            flat.art.layers << stored;
        }
        const Map placed = cropped(flat, {-windows[index].topLeft(), all.size()});
        const Mask window(all.size(), windows[index]);
        sheet.tiles = blend(sheet.tiles, placed.tiles, window);
        sheet = withArtOf(sheet, placed, window);
    }
    std::ranges::stable_sort(sheet.art.layers, {},
                             [&](const ArtLayer &layer) { return order.indexOf(layer.name); });
    return sheet;
}

} // namespace warren

#include "editing/clip.h"

#include "editing/paint.h"
#include "model/input_limits.h"

namespace warren {
namespace {

const QString shapeRegion = QStringLiteral("shape");

QSize turnedSize(QSize size, Turn turn) {
    return turn == Turn::Clockwise || turn == Turn::Anticlockwise ? size.transposed() : size;
}

QPoint turnedPoint(QPoint p, QSize size, Turn turn) {
    const int fromRight = size.width() - 1 - p.x(), fromBottom = size.height() - 1 - p.y();
    switch (turn) {
    case Turn::FlipLeftRight:
        return {fromRight, p.y()};
    case Turn::FlipTopBottom:
        return {p.x(), fromBottom};
    case Turn::Clockwise:
        return {fromBottom, p.x()};
    case Turn::Anticlockwise:
        break;
    }
    return {p.y(), fromRight};
}

QRect turnedRect(const QRect &rect, QSize size, Turn turn) {
    return QRect::span(turnedPoint(rect.topLeft(), size, turn), turnedPoint(rect.bottomRight(), size, turn));
}

TileGrid turnedGrid(const TileGrid &grid, Turn turn) {
    TileGrid result(turnedSize(grid.size(), turn));
    grid.forEachChunk(grid.rect(), [&](int column, int row, const QRect &part) {
        const QRect target = turnedRect(part, grid.size(), turn);
        const Chunk &chunk = grid.chunk(column, row);
        if (const auto uniform = chunk.uniform())
            return result.fill(target, *uniform);
        Tile tiles[Chunk::area];
        for (int y = 0; y < part.height(); ++y) {
            for (int x = 0; x < part.width(); ++x) {
                const QPoint to = turnedPoint({x, y}, part.size(), turn);
                tiles[to.y() * Chunk::side + to.x()] = chunk.row(y)[x];
            }
        }
        result.write(target, tiles, Chunk::side);
    });
    return result;
}

} // namespace

Clip clipOf(const Map &map, const Mask &selection) {
    return {extracted(map, selection), selection.copied(selection.bounds())};
}

Map turned(Map map, Turn turn) {
    for (Marker &marker : map.markers) {
        const QPoint position = turnedPoint(marker.position, map.size(), turn);
        if (marker.moved && marker.moved->step)
            marker.moved->step =
                position - turnedPoint(marker.position - *marker.moved->step, map.size(), turn);
        marker.position = position;
    }
    for (Region &region : map.regions)
        region.mask = Mask(turnedGrid(region.mask.grid(), turn));
    for (ExportTarget &target : map.exports)
        if (!target.area.isNull())
            target.area = turnedRect(target.area, map.size(), turn);
    map.tiles = turnedGrid(map.tiles, turn);
    map.pins = Mask(turnedGrid(map.pins.grid(), turn));
    map.drawn = Mask(turnedGrid(map.drawn.grid(), turn));
    return map;
}

Clip turned(const Clip &clip, Turn turn) {
    return {turned(clip.map, turn), Mask(turnedGrid(clip.shape.grid(), turn))};
}

Mask placedShape(const Clip &clip, QPoint at, QSize size) {
    return clip.shape.copied({-at, size});
}

Map pasted(Map map, const Clip &clip, QPoint at) {
    const TileTable<bool> used = clip.map.tiles.tilesPresent(), locked = clip.map.lockedKinds();
    TileTable<Tile> table{};
    for (int i = 0; i < clip.map.palette.size(); ++i) {
        const Kind &kind = clip.map.palette[i];
        const auto opensIt = [&](const Marker &marker) {
            return marker.isKey() && marker.opens() == kind.id;
        };
        if (used[i] || (locked[i] && std::ranges::any_of(clip.map.markers, opensIt)))
            table[i] = map.palette.adopt(kind);
    }
    const QRect view(-at, map.size());
    const Mask shape = placedShape(clip, at, map.size());
    map.tiles = blend(map.tiles, clip.map.tiles.mapped(table).copied(view), shape);
    map.pins = map.pins | clip.map.pins.copied(view);

    map.markers.removeIf([&](const Marker &marker) {
        return shape.contains(marker.position) && !marker.isStart() && !marker.isGoal();
    });
    const QList<QPoint> goals = map.goals();
    const bool hasStart = map.start().has_value();
    for (Marker marker : clip.map.markers) {
        marker.position += at;
        marker.id.isPasted = true;
        if (map.tiles.contains(marker.position) && !(marker.isStart() && hasStart) &&
            !(marker.isGoal() && goals.contains(marker.position)))
            map.markers << marker;
    }
    limits::checkMarkerCount(map.markers.size());
    return withHandWorkPinned(std::move(map), shape);
}

Map lifted(Map map, const Mask &selection) {
    map = erased(std::move(map), selection);
    map.pins = map.pins - selection;
    return map;
}

Map packedClip(const Clip &clip) {
    Map map = clip.map;
    map.skin = {};
    if (!clip.shape.isFull())
        map.regions = {{shapeRegion, clip.shape, {}}};
    return map;
}

Clip unpackedClip(const Map &map) {
    const Region *region = map.findRegion(shapeRegion);
    const Mask shape = region ? region->mask : Mask(map.size(), true);
    return clipOf(map, shape);
}

} // namespace warren

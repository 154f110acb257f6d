#include "model/map.h"

#include "model/input_limits.h"

namespace warren {

Map::Map(QSize size, Tile fill) : Map(TileGrid(limits::checkedMapSize(size.width(), size.height()), fill)) {}

Map::Map(TileGrid grid, Palette kinds)
    : tiles(std::move(grid)), palette(std::move(kinds)), pins(tiles.size()), drawn(pins) {}

std::optional<QPoint> Map::start() const {
    const auto found = std::ranges::find_if(markers, &Marker::isStart);
    return found == markers.end() ? std::nullopt : std::optional(found->position);
}

QList<QPoint> Map::goals() const {
    QList<QPoint> goals;
    for (const Marker &marker : markers)
        if (marker.isGoal())
            goals << marker.position;
    return goals;
}

const Marker *Map::markerAt(QPoint position) const {
    const auto found = std::ranges::find(markers.rbegin(), markers.rend(), position, &Marker::position);
    return found == markers.rend() ? nullptr : &*found;
}

const Region *Map::findRegion(const QString &name) const {
    const auto found = std::ranges::find(regions, name, &Region::name);
    return found == regions.end() ? nullptr : &*found;
}

TileTable<bool> Map::lockedKinds() const {
    TileTable<bool> locked{};
    for (int i = 0; i < palette.size(); ++i)
        locked[i] = palette[i].walkable && palette[i].locked;
    for (const Marker &marker : markers)
        if (const auto kind = marker.isKey() ? palette.find(marker.opens()) : std::nullopt;
            kind > tile::Floor)
            locked[*kind] = palette[*kind].walkable;
    return locked;
}

bool Map::operator==(const Map &other) const {
    return tiles == other.tiles && palette == other.palette && markers == other.markers &&
           pins == other.pins && regions == other.regions && skin == other.skin && exports == other.exports &&
           extra == other.extra;
}

Map cropped(const Map &map, const QRect &area, Tile outside) {
    limits::checkedMapSize(area.width(), area.height());
    Map result = map;
    result.tiles = map.tiles.copied(area, outside);
    result.pins = map.pins.copied(area);
    result.drawn = map.drawn.copied(area);
    result.markers.removeIf([&](const Marker &marker) { return !area.contains(marker.position); });
    for (Marker &marker : result.markers)
        marker.position -= area.topLeft();
    for (Region &region : result.regions)
        region.mask = region.mask.copied(area);
    result.regions.removeIf([](const Region &region) { return region.mask.isEmpty(); });
    // A null area would stand for the whole map.
    result.exports.removeIf(
        [&](const ExportTarget &target) { return !target.area.isNull() && !target.area.intersects(area); });
    for (ExportTarget &target : result.exports)
        if (!target.area.isNull())
            target.area = (target.area & area).translated(-area.topLeft());
    return result;
}

Map extracted(const Map &map, const Mask &selection) {
    Map part = map;
    part.tiles = blend(TileGrid(map.size(), tile::Nothing), map.tiles, selection);
    part.pins = map.pins & selection;
    part.markers.removeIf([&](const Marker &marker) { return !selection.contains(marker.position); });
    for (Marker &marker : part.markers) {
        marker.region.clear();
        marker.moved.reset();
    }
    part.regions.clear();
    part.exports.clear();
    return cropped(part, selection.bounds());
}

} // namespace warren

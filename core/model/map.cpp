#include "model/map.h"

#include "model/input_limits.h"

namespace warren {

WARREN_DEFINE_VALUE(Map);

Map::Map() = default;

Map::Map(Size size, Tile fill) : Map(TileGrid(limits::checkedMapSize(size.width(), size.height()), fill)) {}

Map::Map(TileGrid grid, Palette kinds)
    : tiles(std::move(grid)), palette(std::move(kinds)), pins(tiles.size()), drawn(pins) {}

std::optional<Point> Map::start() const {
    const auto found = std::ranges::find_if(markers, &Marker::isStart);
    return found == markers.end() ? std::nullopt : std::optional(found->position);
}

List<Point> Map::goals() const {
    List<Point> goals;
    for (const Marker &marker : markers)
        if (marker.isGoal())
            goals << marker.position;
    return goals;
}

const Marker *Map::markerAt(Point position) const {
    const std::span all(markers);
    const auto found = std::ranges::find(all.rbegin(), all.rend(), position, &Marker::position);
    return found == all.rend() ? nullptr : &*found;
}

const Region *Map::findRegion(const Text &name) const {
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
           pins == other.pins && regions == other.regions && skin == other.skin && art == other.art &&
           exports == other.exports && extra == other.extra;
}

} // namespace warren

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
    const auto tilesOf = [](const Marker *marker) { return marker->span.width() * marker->span.height(); };
    const Marker *found = nullptr;
    for (const Marker &marker : markers)
        if (marker.area().contains(position) && (!found || tilesOf(&marker) <= tilesOf(found)))
            found = &marker;
    return found;
}

const Marker *Map::findMarker(int number) const {
    const Marker *found =
        std::ranges::find(markers, number, [](const Marker &each) { return each.id.number; });
    return found == markers.end() ? nullptr : found;
}

Values Map::valuesOf(const Marker &marker) const {
    Values values = marker.properties;
    if (const MarkerType *type = typeOf(marker))
        for (const Parameter &field : type->fields)
            if (!values.contains(field.key))
                values[field.key] = field.defaultValue;
    return values;
}

List<Text> Map::kindsOpenedBy(const Marker &marker) const {
    if (marker.isKey())
        return {marker.opens()};
    List<Text> ids;
    if (const MarkerType *type = typeOf(marker))
        for (const Parameter &field : type->fields)
            if (field.type == Parameter::Type::Gate)
                ids << marker.properties.value(field.key, field.defaultValue);
    ids.removeIf([](const Text &id) { return id.isEmpty(); });
    return ids;
}

const Region *Map::findRegion(const Text &name) const {
    const auto found = std::ranges::find(regions, name, &Region::name);
    return found == regions.end() ? nullptr : &*found;
}

const Room *Map::findRoom(const Text &name) const {
    const auto found = std::ranges::find(rooms, name, &Room::name);
    return found == rooms.end() ? nullptr : &*found;
}

const Room *Map::roomAt(Point position) const {
    const Room *found = nullptr;
    for (const Room &room : rooms)
        if (room.floor.contains(position))
            found = &room;
    return found;
}

TileTable<bool> Map::lockedKinds() const {
    TileTable<bool> locked{};
    for (int i = 0; i < palette.size(); ++i)
        locked[i] = palette[i].walkable && palette[i].locked;
    for (const Marker &marker : markers)
        for (const Text &id : kindsOpenedBy(marker))
            if (const auto kind = palette.find(id); kind > tile::Floor)
                locked[*kind] = palette[*kind].walkable;
    return locked;
}

bool Map::operator==(const Map &other) const {
    return tiles == other.tiles && palette == other.palette && markers == other.markers &&
           pins == other.pins && regions == other.regions && rooms == other.rooms && skin == other.skin &&
           art == other.art && exports == other.exports && markerTypes == other.markerTypes &&
           requirements == other.requirements && extra == other.extra;
}

} // namespace warren

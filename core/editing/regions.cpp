#include "editing/regions.h"

#include "base/error.h"
#include "model/input_limits.h"

#include <unordered_map>

namespace warren {
namespace {

void passMarkers(Map &map, const Text &from, const Text &to) {
    for (Marker &marker : map.markers) {
        if (marker.region == from)
            marker.region = to;
        if (marker.moved && marker.moved->region == from)
            marker.moved = to.isEmpty() ? std::nullopt : std::optional(MarkerMove{to, marker.moved->step});
    }
}

} // namespace

const Region &regionNamed(const Map &map, const Text &name) {
    if (const Region *region = map.findRegion(name))
        return *region;
    List<Text> names;
    for (const Region &region : map.regions)
        names << '\'' + region.name + '\'';
    if (names.isEmpty())
        throw Error(phrase("The map has no region '%1'; it has no regions at all.", name));
    throw Error(phrase("The map has no region '%1'; it has %2.", name, joined(names, ", ")));
}

const Region *regionAt(const Map &map, Point position) {
    const auto found = std::ranges::find_if(
        map.regions, [&](const Region &region) { return region.mask.contains(position); });
    return found == map.regions.end() ? nullptr : &*found;
}

Text freeRegionName(const Map &map, const Text &stem) {
    Text name = stem;
    for (int n = 2; map.findRegion(name); ++n)
        name = stem + ' ' + std::to_string(n);
    return name;
}

Map withRegion(Map map, const Region &region) {
    List<Text> swallowed;
    for (Region &old : map.regions) {
        if (old.name == region.name) {
            old.mask = region.mask;
            old.recipe = region.recipe;
        } else {
            old.mask = old.mask - region.mask;
            if (old.mask.isEmpty())
                swallowed << old.name;
        }
    }
    for (const Text &name : std::as_const(swallowed))
        map = withRegionBaked(std::move(map), name);
    if (!map.findRegion(region.name)) {
        limits::checkRegionCount(map.regions.size() + 1);
        map.regions << region;
    }
    return map;
}

Map withMovesUndone(Map map, const Region &region) {
    const auto isMoved = [&](const Marker &marker) {
        return marker.moved && marker.moved->region == region.name && !map.pins.contains(marker.position);
    };
    map.markers.removeIf([&](const Marker &marker) { return isMoved(marker) && !marker.moved->step; });
    for (Marker &marker : map.markers) {
        if (!isMoved(marker))
            continue;
        const Point origin = marker.position - *std::exchange(marker.moved, std::nullopt)->step;
        if (map.tiles.contains(origin))
            marker.position = origin;
    }
    return map;
}

Map withMovesNoted(Map rolled, const Map &before, const Text &region) {
    std::unordered_map<int, Point> origins;
    for (const Marker &marker : before.markers)
        origins[marker.id.number] = marker.position;
    for (Marker &marker : rolled.markers) {
        const auto origin = origins.find(marker.id.number);
        if (marker.id.number == 0 || origin == origins.end() || origin->second == marker.position)
            continue;
        marker.moved = region.isEmpty() ? std::nullopt
                                        : std::optional(MarkerMove{region, marker.position - origin->second});
    }
    return rolled;
}

Map withRegionRenamed(Map map, const Text &name, const Text &newName) {
    if (newName.isEmpty())
        throw Error(phrase("A region needs a name."));
    if (newName != name && map.findRegion(newName))
        throw Error(phrase("There is already a region named '%1'.", newName));
    for (Region &region : map.regions)
        if (region.name == name)
            region.name = newName;
    passMarkers(map, name, newName);
    return map;
}

Map withRegionBaked(Map map, const Text &name) {
    passMarkers(map, name, {});
    map.regions.removeIf([&](const Region &region) { return region.name == name; });
    return map;
}

} // namespace warren

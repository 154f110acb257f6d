#include "editing/regions.h"

#include "model/error.h"
#include "model/input_limits.h"

namespace warren {
namespace {

void passMarkers(Map &map, const QString &from, const QString &to) {
    for (Marker &marker : map.markers) {
        if (marker.region == from)
            marker.region = to;
        if (marker.moved && marker.moved->region == from)
            marker.moved = to.isEmpty() ? std::nullopt : std::optional(MarkerMove{to, marker.moved->step});
    }
}

} // namespace

const Region &regionNamed(const Map &map, const QString &name) {
    if (const Region *region = map.findRegion(name))
        return *region;
    QStringList names;
    for (const Region &region : map.regions)
        names << u'\'' + region.name + u'\'';
    if (names.isEmpty())
        throw Error(Tr::tr("The map has no region '%1'; it has no regions at all.").arg(name));
    throw Error(Tr::tr("The map has no region '%1'; it has %2.").arg(name, names.join(", ")));
}

const Region *regionAt(const Map &map, QPoint position) {
    const auto found = std::ranges::find_if(
        map.regions, [&](const Region &region) { return region.mask.contains(position); });
    return found == map.regions.end() ? nullptr : &*found;
}

QString freeRegionName(const Map &map, const QString &stem) {
    QString name = stem;
    for (int n = 2; map.findRegion(name); ++n)
        name = stem + u' ' + QString::number(n);
    return name;
}

Map withRegion(Map map, const Region &region) {
    QStringList swallowed;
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
    for (const QString &name : std::as_const(swallowed))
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
        const QPoint origin = marker.position - *std::exchange(marker.moved, std::nullopt)->step;
        if (map.tiles.contains(origin))
            marker.position = origin;
    }
    return map;
}

Map withMovesNoted(Map rolled, const Map &before, const QString &region) {
    QHash<int, QPoint> origins;
    for (const Marker &marker : before.markers)
        origins[marker.id.number] = marker.position;
    for (Marker &marker : rolled.markers) {
        const auto origin = origins.constFind(marker.id.number);
        if (marker.id.number == 0 || origin == origins.constEnd() || *origin == marker.position)
            continue;
        marker.moved =
            region.isEmpty() ? std::nullopt : std::optional(MarkerMove{region, marker.position - *origin});
    }
    return rolled;
}

Map withRegionRenamed(Map map, const QString &name, const QString &newName) {
    if (newName.isEmpty())
        throw Error(Tr::tr("A region needs a name."));
    if (newName != name && map.findRegion(newName))
        throw Error(Tr::tr("There is already a region named '%1'.").arg(newName));
    for (Region &region : map.regions)
        if (region.name == name)
            region.name = newName;
    passMarkers(map, name, newName);
    return map;
}

Map withRegionBaked(Map map, const QString &name) {
    passMarkers(map, name, {});
    map.regions.removeIf([&](const Region &region) { return region.name == name; });
    return map;
}

} // namespace warren

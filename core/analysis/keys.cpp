#include "analysis/keys.h"

namespace warren {

TileTable<bool> passableKinds(const Map &map, const KindSet &open) {
    TileTable<bool> passable = map.palette.walkable();
    const TileTable<bool> locked = map.lockedKinds();
    for (int i = 0; i < map.palette.size(); ++i)
        passable[i] = passable[i] && (!locked[i] || open[i]);
    return passable;
}

List<Key> usefulKeys(const Map &map) {
    List<Key> keys;
    const TileTable<bool> locked = map.lockedKinds();
    for (const Marker &marker : map.markers)
        if (const auto kind = marker.isKey() ? map.palette.find(marker.opens()) : std::nullopt;
            kind && locked[*kind])
            keys << Key{marker.position, *kind};
    return keys;
}

KeyOrder collectKeys(const Map &map, const KindSet &given, const Progress &progress) {
    KeyOrder order{{}, given};
    const List<Key> keys = usefulKeys(map);
    const std::optional<Point> start = map.start();
    const auto wanted = [&](const Key &key) { return !order.open[key.opens]; };
    for (KindSet before = ~given; start && before != order.open && std::ranges::any_of(keys, wanted);) {
        before = order.open;
        BitGrid open(map.tiles, passableKinds(map, order.open));
        std::vector<BitGrid::Index> places;
        for (const Key &key : keys)
            places.push_back(open.index(key.position));
        const IndexLookup lookup(places);
        spread(open, open.index(*start), progress, [&](BitGrid::Index index, std::int64_t) {
            lookup.forEach(index, [&](int i) {
                if (wanted(keys[i]))
                    order.keys << keys[i];
                order.open.set(keys[i].opens);
            });
            return true;
        });
    }
    return order;
}

} // namespace warren

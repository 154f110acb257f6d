#include "analysis/overlays.h"

#include "analysis/local_figures.h"

namespace warren {
namespace {

using Index = BitGrid::Index;

/// A byte a tile, indexed like a BitGrid.
class Bytes {
public:
    explicit Bytes(const BitGrid &like) : m_like(like), m_values(like.index({0, like.size().height() + 1})) {}
    Tile &operator[](Index i) { return m_values[i]; }

    TileGrid toGrid() const {
        TileGrid grid(m_like.size());
        grid.write(grid.rect(), m_values.data() + m_like.index({0, 0}), m_like.stride());
        return grid;
    }

private:
    const BitGrid &m_like;
    std::vector<Tile> m_values;
};

TileGrid componentValues(BitGrid open, const Progress &progress) {
    Bytes values(open);
    int count = 0;
    open.drain([&](Index first) {
        const auto value = Tile(count++ % 255 + 1);
        spread(open, first, progress, [&](Index index, std::int64_t) { return values[index] = value; });
    });
    return values.toGrid();
}

TileGrid distanceValues(const BitGrid &walkable, Index start, const Progress &progress) {
    std::int64_t furthest = 1;
    BitGrid open = walkable;
    spread(open, start, progress,
           [&](Index, std::int64_t distance) { return furthest = std::max(furthest, distance); });
    Bytes values(walkable);
    const double scale = 254.0 / double(furthest);
    open = walkable;
    spread(open, start, progress, [&](Index index, std::int64_t distance) {
        return values[index] = Tile(1.5 + double(distance) * scale);
    });
    return values.toGrid();
}

/// From the start to the nearest goal; empty if there is no way.
std::vector<Index> shortestPath(BitGrid open, Index start, const IndexLookup &goals,
                                const Progress &progress) {
    // The distance modulo 3 is enough to tell which neighbour is one step nearer.
    Bytes rings(open);
    std::vector<Index> path;
    spread(open, start, progress, [&](Index index, std::int64_t distance) {
        rings[index] = Tile(distance % 3 + 1);
        goals.forEach(index, [&](int) { path = {index}; });
        return path.empty();
    });
    while (!path.empty() && path.back() != start) {
        const Tile nearer = (rings[path.back()] + 1) % 3 + 1;
        const auto around = open.neighbours(path.back());
        path.push_back(*std::ranges::find_if(around, [&](Index i) { return rings[i] == nearer; }));
    }
    std::ranges::reverse(path);
    return path;
}

/// Walks a shortest path, and floods what lies beside it to learn how far along it detours reach. A tile that
/// no detour from before it passes is a chokepoint.
TileGrid chokepointValues(BitGrid open, const Map &map, const Progress &progress) {
    const IndexLookup goals(open, map.goals());
    const std::vector<Index> path = shortestPath(open, open.index(*map.start()), goals, progress);
    const IndexLookup places(path);
    BitGrid onPath(map.size()), chokepoints(map.size());
    for (const Index index : path) {
        open.take(index);
        onPath.set(index);
    }
    int reach = 0;
    const int length = int(path.size());
    for (int i = 0; i < length; ++i) {
        if (reach <= i && i > 0 && i < length - 1)
            chokepoints.set(path[i]);
        for (const Index beside : open.neighbours(path[i])) {
            spread(open, beside, progress, [&](Index index, std::int64_t) {
                goals.forEach(index, [&](int) { reach = length; });
                for (const Index neighbour : open.neighbours(index))
                    if (neighbour != path[i] && onPath.test(neighbour))
                        places.forEach(neighbour, [&](int place) { reach = std::max(reach, place); });
                return true;
            });
        }
    }
    return chokepoints.toMask().grid();
}

} // namespace

TileGrid overlayValues(const Map &map, Overlay overlay, const Progress &progress) {
    const bool needsStart = overlay == Overlay::Distance || overlay == Overlay::Chokepoints;
    if (overlay == Overlay::None || (needsStart && !map.start()))
        return TileGrid(map.size());
    const KindSet open = collectKeys(map, {}, progress).open;
    if (overlay == Overlay::DeadEnds)
        return localFiguresOf(map, open).deadEnds.toMask().grid();
    BitGrid walkable(map.tiles, passableKinds(map, open));
    if (overlay == Overlay::Components)
        return componentValues(std::move(walkable), progress);
    if (overlay == Overlay::Distance)
        return distanceValues(walkable, walkable.index(*map.start()), progress);
    return chokepointValues(std::move(walkable), map, progress);
}

} // namespace warren

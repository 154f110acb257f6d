// Plain, slow measures of a map, which share no code with the plugins.
#pragma once

#include "model/map.h"
#include "platform/qt.h"

#include <vector>

namespace warren::test {

inline constexpr Point sides[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

/// Locked doors count as walkable here.
class Survey {
public:
    explicit Survey(const Map &map);

    Tile at(Point p) const { return m_rect.contains(p) ? m_tiles[indexOf(p)] : Tile(tile::Nothing); }
    bool walkable(Point p) const { return m_walkable[at(p)]; }
    /// From 1; 0 where the tile is not walkable.
    int area(Point p) const { return m_rect.contains(p) ? m_areas[indexOf(p)] : 0; }
    int neighbours(Point p) const;
    /// Whether a tile touches this kind, diagonally too. Beyond the map lies `nothing`.
    bool touches(Point p, Tile kind) const;

    int areas = 0;
    int walkables = 0;
    /// Pairs of adjacent walkable tiles.
    int links = 0;
    /// These two leave out locked doors.
    int deadEnds = 0, leaks = 0;
    /// Walkable tiles on the map's edge, other than locked doors.
    int borderGaps = 0;
    TileTable<int> counts{};

private:
    int indexOf(Point p) const { return p.y() * m_rect.width() + p.x(); }
    void label(Point first);

    Rect m_rect;
    std::vector<Tile> m_tiles;
    TileTable<bool> m_walkable;
    std::vector<int> m_areas;
};

List<Point> tilesOf(const Rect &area);

/// By Dijkstra's algorithm, a cost for each tile in reading order; infinite where there is no way. Locked
/// doors are shut.
std::vector<double> costsFrom(const Map &map, Point start, int moves = 4);
/// From the start to the nearest goal.
double cheapestCost(const Map &map, int moves = 4);

} // namespace warren::test

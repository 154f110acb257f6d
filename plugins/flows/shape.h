// The outlines of rooms.
#pragma once

#include "common/host_rooms.h"

#include <functional>

namespace warren::plugins {

/// A wall tile where a door may go.
struct DoorPlace {
    Point tile;
    /// The direction that leads out of the room.
    int outward;
};

/// How corridors are built.
struct Gauge {
    int width = 1;
    int wall = 1;
};

/// Along a wall that faces this way, toward higher coordinates.
inline Point alongWall(int outward) {
    return outward % 2 ? Point(1, 0) : Point(0, 1);
}

/// Where a corridor leaves a room, or meets floor beyond the layout.
struct Port {
    /// The tiles in the wall.
    Rect door;
    /// Those and the way through the rest of a thick wall.
    Rect passage;
    int outward = 0;
    /// The top-left tile of the corridor's first square.
    Point square;
    /// Ports in the middle of a wall cost least.
    int cost = 0;
    /// The index of its room, or -1.
    int room = -1;
};

Port portAt(DoorPlace first, int doorWidth, Gauge gauge);

class Shape {
public:
    /// `drawn` holds WARREN_PREFAB_*, and is cut to its walls. Then its top-left cell is 0,0.
    explicit Shape(const Patch<uint8_t> &drawn);
    Shape(const warren_prefab &prefab, uint32_t orientation);
    /// With a wall around the floor, in which a door may go anywhere.
    static Shape around(const Patch<uint8_t> &floor);

    Rect bounds() const { return cells.bounds(); }
    bool isInside(Point cell) const { return cells.at(cell) >= WARREN_PREFAB_FLOOR; }
    bool isWalkable(Point cell) const { return isInside(cell) && cells[cell] != WARREN_PREFAB_SOLID; }
    /// Whether so many door places lie side by side from this one on.
    bool hasDoorway(DoorPlace first, int width) const;
    /// Places from which corridors can all leave at once.
    std::vector<DoorPlace> separateDoors(Gauge gauge) const;
    int capacity(Gauge gauge) const { return int(separateDoors(gauge).size()); }
    /// Whether something solid within it is thinner than this.
    bool hasThinWall(int thickness) const;
    void keepDoors(const std::function<bool(DoorPlace)> &stays);

    Patch<uint8_t> cells;
    /// In reading order.
    std::vector<DoorPlace> doors;
    /// For each direction, a bit for each row or column that has a door place, as far as 64 go.
    std::array<uint64_t, 4> doorLines{};
    /// The rows of its inside, and those of its inside and walls together.
    std::vector<Rect> insideRuns, allRuns;
    /// Where its top-left cell lay in what it was made from.
    Point origin;
    /// Its `corner` counts from the top-left cell.
    PrefabPlace copy;
    std::vector<Point> spots;
    bool isCave = false;
    /// Unique among those of a run, and from 0.
    int number = 0;
};

/// `kind` is a WARREN_SHAPE_* other than the automatic one, and `size` is that of the floor.
Shape plainShape(uint32_t kind, Point size, int wallThickness, Random &random);

/// A shape where it lies on the map.
struct Placed {
    const Shape *shape = nullptr;
    Point at = {};

    Rect bounds() const { return shape->bounds().moved(at); }
};

} // namespace warren::plugins

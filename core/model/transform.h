#pragma once

// The one way in which the parts of a map are moved, cut and turned. A new part with a place goes in here.

#include "model/map.h"

namespace warren {

enum class Turn { FlipLeftRight, FlipTopBottom, Clockwise, Anticlockwise };

/// Where each tile of a map goes: it is turned with the whole map, or seen through a window.
class Transform {
public:
    /// The window may reach beyond the map, and its top-left tile becomes 0,0. Throws if it is too large.
    explicit Transform(const Rect &window);
    Transform(Size size, Turn turn);

    /// The map that comes out.
    Rect result() const { return {Point(), m_window.size()}; }

    /// These two may fall outside the result.
    Point operator()(Point point) const;
    Rect operator()(const Rect &rect) const;
    /// What the window shows beyond the grid is `outside`.
    TileGrid operator()(const TileGrid &grid, Tile outside = tile::Nothing) const;
    Mask operator()(const Mask &mask) const { return Mask((*this)(mask.grid())); }
    Patch operator()(const Patch &patch) const;
    Orientation operator()(Orientation orientation) const;
    /// A step from one tile to another.
    Point direction(Point step) const { return (*this)(step) - (*this)(Point()); }
    ArtTile operator()(ArtTile tile) const;
    Art operator()(Art art) const;
    /// Markers, regions, rooms and exports that fall off are dropped. A gate that points somewhere becomes
    /// the kind that points the new way.
    Map operator()(Map map, Tile outside = tile::Nothing) const;

private:
    Rect m_window;
    std::optional<Turn> m_turn;
};

/// The map cut or extended to `area`, whose top-left tile becomes 0,0. New tiles are `outside`.
Map cropped(const Map &map, const Rect &area, Tile outside = tile::Nothing);
Map turned(const Map &map, Turn turn);
/// The selected tiles, their markers and their whole rooms as a map of their own, with `nothing` in the rest
/// of their bounds.
Map extracted(const Map &map, const Mask &selection);

/// What to tell a user who crops or turns a map that has data of a later Warren or another program, which
/// stays as it is. Empty if it has none.
List<Message> unmovedDataWarnings(const Map &map);

} // namespace warren

#pragma once

#include "model/transform.h"

namespace warren {

/// Tiles and markers lifted from a map: the clipboard, a stamp, or a selection that is being moved.
struct Clip {
    /// The size of the shape's bounds.
    Map map;
    Mask shape;
};

Clip clipOf(const Map &map, const Mask &selection);

/// Art that shows the layout, such as walls, is left to the rules again, and props turn.
Clip turned(const Clip &clip, Turn turn);
Map turnedWithArt(const Map &map, Turn turn);

/// The clip's shape, in a map of this size, with its top-left corner at `at`.
Mask placedShape(const Clip &clip, Point at, Size size);
/// Kinds are matched by id, and those that the map lacks are added. It is hand work, so regions pin it.
Map pasted(Map map, const Clip &clip, Point at);
/// What is left where a clip was lifted from: `nothing`, with no markers or pins.
Map lifted(Map map, const Mask &selection);

/// A clip as a map that a file can hold, and back. The shape travels as a region.
Map packedClip(const Clip &clip);
Clip unpackedClip(const Map &map);

} // namespace warren

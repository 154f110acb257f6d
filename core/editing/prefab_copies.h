// The copies of prefabs on a map.
#pragma once

#include "editing/prefabs.h"

namespace warren {

/// A prefab's map, oriented, and where it lies.
struct PlacedPrefab {
    Prefab prefab;
    Point corner;

    PlacedPrefab(const Prefab &upright, const PrefabCopy &copy);
};

/// Gives a copy, whose walls and floor are there, the prefab's other kinds of tile and its markers. They are
/// added at the end of the map's.
Map withCopyFurnished(Map map, const PlacedPrefab &copy, const Mask &writable);
/// Gives it the prefab's art, but for the places of doors, which are left to the rules.
Map withCopyArt(Map map, const PlacedPrefab &copy);

struct UpdatedCopies {
    Map map;
    /// The names of rooms.
    List<Text> updated = {};
    /// Those whose prefab has another outline now, or no place for one of their doors.
    List<Text> unfit = {};
};

/// Brings the copies of those prefabs up to date that differ between the two lists. Markers that the old
/// prefab did not bring stay.
UpdatedCopies withCopiesUpdated(const Map &map, const List<Prefab> &before, const List<Prefab> &after);

} // namespace warren

#pragma once

#include "model/map.h"

namespace warren {

/// Something that makes a level unplayable or unfinished.
struct Problem {
    enum class Type {
        MarkerInWall,
        GoalUnreachable,
        KeyBehindOwnDoor,
        KeyUnreachable,
        CutOff,
        Leak,
        Undrawable
    };

    Type type;
    /// The marker, or the first tile of the area, the leak or the shape.
    Point position;
    std::int64_t tiles = 1;
    /// The marker's type, or for a key the name of the kind that it opens.
    Message subject = {};
    /// It could be reached if every door were open.
    bool lockedAway = false;

    /// What scripts know it by, such as "cut_off".
    Text typeName() const;
    Message message() const;

    bool operator==(const Problem &) const = default;
};

} // namespace warren

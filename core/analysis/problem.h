#pragma once

#include "model/world.h"

namespace warren {

/// Something that makes a level unplayable or unfinished or, as advice, unlike what its designer may intend.
struct Problem {
    /// The gravest first.
    enum class Type {
        MissingLevel,
        MarkerInWall,
        GoalUnreachable,
        KeyBehindOwnDoor,
        KeyUnreachable,
        Softlock,
        BrokenLink,
        LevelUnreachable,
        CutOff,
        Leak,
        Undrawable,
        MarkerOffWall,
        BadValue,
        Unmet,
        BypassedGate,
        NeedlessKey,
        NeededSecret,
        SkippedMarker,
        OutOfOrder
    };

    Type type;
    /// The marker, or the first tile of the area, the leak or the shape. For a softlock, where the game is
    /// lost.
    Point position;
    std::int64_t tiles = 1;
    /// The marker's type, for a key or a gate the name of the kind, or else the cause.
    Message subject = {};
    /// It could be reached if every door were open.
    bool lockedAway = false;
    int level = 0;
    /// What else the message names.
    Message detail = {};
    /// Of a softlock: every tile from the start on.
    List<Place> way = {};
    /// Of the marker, if it has one.
    Text name = {};

    /// What scripts know it by, such as "cut_off".
    Text typeName() const;
    /// For advice, the metric that counts it, and otherwise empty.
    Text metric() const;
    Message message() const;

    bool operator==(const Problem &) const = default;
};

/// Something that happens on the way to the goal.
struct Milestone {
    enum class Type { Key, Switch, Door, Stairs, Goal };

    Type type;
    Place place;
    /// The name of the kind that is opened, or for stairs the level that they lead to.
    Message subject = {};

    Text typeName() const;
    Message message() const;

    bool operator==(const Milestone &) const = default;
};

} // namespace warren

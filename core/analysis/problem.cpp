#include "analysis/problem.h"

namespace warren {

Text Problem::typeName() const {
    static constexpr const char *names[] = {"missing_level",    "marker_in_wall",
                                            "goal_unreachable", "key_behind_own_door",
                                            "key_unreachable",  "softlock",
                                            "broken_link",      "level_unreachable",
                                            "cut_off",          "leak",
                                            "undrawable",       "marker_off_wall",
                                            "bad_value",        "unmet_requirement",
                                            "bypassed_gate",    "needless_key",
                                            "needed_secret",    "skipped_marker",
                                            "out_of_order"};
    return names[int(type)];
}

Text Problem::metric() const {
    if (type < Type::BypassedGate)
        return {};
    return type == Type::OutOfOrder ? typeName() : Text(typeName() + 's');
}

Message Problem::message() const {
    const Text at = std::to_string(position.x()) + ',' + std::to_string(position.y()) +
                    (name.isEmpty() ? "" : " ('" + name + "')");
    switch (type) {
    case Type::MarkerInWall:
        return phrase("The %1 marker at %2 is inside a wall.", subject, at);
    case Type::GoalUnreachable:
        return lockedAway ? phrase("The goal at %1 is behind a door whose key cannot be had.", at)
                          : phrase("The goal at %1 cannot be reached.", at);
    case Type::KeyBehindOwnDoor:
        return phrase("The key for %1 at %2 is behind its own door.", subject, at);
    case Type::KeyUnreachable:
        return phrase("The key for %1 at %2 cannot be reached.", subject, at);
    case Type::CutOff:
        if (tiles == 1)
            return phrase("The tile at %1 is cut off.", at);
        return lockedAway ? phrase("An area of %1 tiles at %2 is locked away.", tiles, at)
                          : phrase("An area of %1 tiles at %2 is cut off.", tiles, at);
    case Type::Undrawable:
        return phrase("The art cannot draw the shape at %1, such as a wall that is too thin.", at);
    case Type::MissingLevel:
    case Type::Unmet:
        return subject;
    case Type::Softlock:
        return way.isEmpty()
                   ? phrase("The player can get stuck.")
                   : phrase("The player can get stuck at %1, by %2. Steps: %3.", at, subject, way.size() - 1);
    case Type::BrokenLink:
        return phrase("The %1 marker at %2 points to %3, which does not exist.", subject, at, detail);
    case Type::LevelUnreachable:
        return phrase("No way leads to this level.");
    case Type::MarkerOffWall:
        return phrase("The %1 marker at %2 belongs on a wall.", subject, at);
    case Type::BadValue:
        return phrase("The %1 marker at %2 has a wrong value: %3", subject, at, detail);
    case Type::BypassedGate:
        return phrase("The gate at %1 (%2) can be walked around.", at, subject);
    case Type::NeedlessKey:
        return tiles > 1
                   ? phrase("There are more keys for %1 than doors, such as the one at %2.", subject, at)
                   : phrase("What opens %1, at %2, is not needed to win.", subject, at);
    case Type::NeededSecret:
        return phrase("The game cannot be won without a secret door, such as the one at %1.", at);
    case Type::SkippedMarker:
        return phrase("The game can be won without passing the %1 marker at %2.", subject, at);
    case Type::OutOfOrder:
        return phrase("The %1 marker at %2 should come before %3, which can be reached first.", subject, at,
                      detail);
    case Type::Leak:
        break;
    }
    return tiles == 1 ? phrase("The tile at %1 leaks into nothing.", at)
                      : phrase("%1 tiles at %2 leak into nothing.", tiles, at);
}

Text Milestone::typeName() const {
    static constexpr const char *names[] = {"key", "switch", "door", "stairs", "goal"};
    return names[int(type)];
}

Message Milestone::message() const {
    switch (type) {
    case Type::Key:
        return phrase("key for %1", subject);
    case Type::Switch:
        return phrase("opening %1", subject);
    case Type::Door:
    case Type::Stairs:
        return subject;
    case Type::Goal:
        break;
    }
    return phrase("the goal");
}

} // namespace warren

#include "analysis/problem.h"

namespace warren {

Text Problem::typeName() const {
    static constexpr const char *names[] = {"marker_in_wall",  "goal_unreachable", "key_behind_own_door",
                                            "key_unreachable", "cut_off",          "leak",
                                            "undrawable"};
    return names[int(type)];
}

Message Problem::message() const {
    const Text at = std::to_string(position.x()) + ',' + std::to_string(position.y());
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
    case Type::Leak:
        break;
    }
    return tiles == 1 ? phrase("The tile at %1 leaks into nothing.", at)
                      : phrase("%1 tiles at %2 leak into nothing.", tiles, at);
}

} // namespace warren

#include "analysis/problem.h"

#include "model/text.h"

namespace warren {

QString Problem::typeName() const {
    static constexpr const char *names[] = {"marker_in_wall",  "goal_unreachable", "key_behind_own_door",
                                            "key_unreachable", "cut_off",          "leak"};
    return names[int(type)];
}

QString Problem::message() const {
    const QString at = QString("%1,%2").arg(position.x()).arg(position.y());
    switch (type) {
    case Type::MarkerInWall:
        return Tr::tr("The %1 marker at %2 is inside a wall.").arg(subject, at);
    case Type::GoalUnreachable:
        return (lockedAway ? Tr::tr("The goal at %1 is behind a door whose key cannot be had.")
                           : Tr::tr("The goal at %1 cannot be reached."))
            .arg(at);
    case Type::KeyBehindOwnDoor:
        return Tr::tr("The key for %1 at %2 is behind its own door.").arg(subject, at);
    case Type::KeyUnreachable:
        return Tr::tr("The key for %1 at %2 cannot be reached.").arg(subject, at);
    case Type::CutOff:
        if (tiles == 1)
            return Tr::tr("The tile at %1 is cut off.").arg(at);
        return (lockedAway ? Tr::tr("An area of %1 tiles at %2 is locked away.")
                           : Tr::tr("An area of %1 tiles at %2 is cut off."))
            .arg(tiles)
            .arg(at);
    case Type::Leak:
        break;
    }
    return tiles == 1 ? Tr::tr("The tile at %1 leaks into nothing.").arg(at)
                      : Tr::tr("%1 tiles at %2 leak into nothing.").arg(tiles).arg(at);
}

QJsonObject Problem::toJson() const {
    return {{"type", typeName()},
            {"x", position.x()},
            {"y", position.y()},
            {"tiles", tiles},
            {"message", message()}};
}

} // namespace warren

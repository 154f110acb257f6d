#pragma once

#include <QString>

namespace warren {

/// The art that a map is drawn with.
struct SkinChoice {
    /// The id of a built-in skin.
    QString base = QStringLiteral("dungeon");

    bool operator==(const SkinChoice &) const = default;
};

} // namespace warren

#pragma once

#include "model/map.h"

namespace warren {

/// A room that a user has drawn. editing/prefabs.h tells what its map means.
struct PrefabSource {
    /// Its file in the folder of prefabs, without the extension, such as "shrine/well".
    Text name;
    Map map;

    bool operator==(const PrefabSource &) const = default;
};

} // namespace warren

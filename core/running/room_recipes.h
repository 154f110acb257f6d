// What rooms remember of the rolls that made them, so that each can be rolled again alike.
#pragma once

#include "model/map.h"
#include "running/catalog.h"

namespace warren {

/// Whether it is a filter that puts markers in rooms, as `populate` does.
bool furnishes(const Algorithm &algorithm);

/// The room's own or that of its region, or else `fallback`.
Recipe recipeOfRoom(const Map &map, const Text &name, const Recipe &fallback);

/// After a roll that could write to `writable`, and that was stored as `region` unless that is empty.
Map withRecipeNoted(Map map, const Catalog &catalog, const Recipe &recipe, const Mask &writable,
                    const Text &region);

} // namespace warren

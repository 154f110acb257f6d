#include "running/room_recipes.h"

#include "editing/regions.h"
#include "model/input_limits.h"

#include <warren_entities.h>
#include <warren_rooms.h>

namespace warren {
namespace {

Recipe recipeOf(const Map &map, const Room &room, const Recipe &fallback) {
    const Region *region = room.recipe ? nullptr : regionAt(map, room.floor.centre());
    return region ? region->recipe : room.recipe.value_or(fallback);
}

} // namespace

bool furnishes(const Algorithm &algorithm) {
    return algorithm.kind == Algorithm::Kind::Filter && algorithm.needs.contains(WARREN_EXT_ROOMS) &&
           algorithm.needs.contains(WARREN_EXT_ENTITIES);
}

Recipe recipeOfRoom(const Map &map, const Text &name, const Recipe &fallback) {
    const Room *room = map.findRoom(name);
    return room ? recipeOf(map, *room, fallback) : fallback;
}

Map withRecipeNoted(Map map, const Catalog &catalog, const Recipe &recipe, const Mask &writable,
                    const Text &region) {
    if (map.rooms.isEmpty() || !region.isEmpty())
        return map;
    const bool generates = catalog.find(recipe.steps.first()).kind == Algorithm::Kind::Generator;
    List<Step> furnishing = recipe.steps;
    furnishing.removeIf([&](const Step &step) { return !furnishes(catalog.find(step)); });
    if (!generates && furnishing.isEmpty())
        return map;
    for (Room &room : map.rooms) {
        if (!room.floor.intersects(writable))
            continue;
        Recipe own = generates ? recipe : recipeOf(map, room, {});
        if (!generates && own.steps.size() + furnishing.size() < limits::recipeSteps)
            own.steps += furnishing;
        room.recipe = own;
    }
    return map;
}

} // namespace warren

#include "editing/stitching.h"

#include "model/text.h"

namespace warren {
namespace {

const QString stitchingFilter = QStringLiteral("connect");

} // namespace

bool needsStitching(const Map &map, const Mask &area) {
    return !area.isFull() || !map.pins.isEmpty();
}

bool isStitched(const Recipe &recipe) {
    return !recipe.steps.isEmpty() && recipe.steps.last().id == stitchingFilter;
}

Recipe stitched(Recipe recipe) {
    if (!isStitched(recipe))
        recipe.steps << Step{stitchingFilter};
    return recipe;
}

Recipe unstitched(Recipe recipe) {
    if (isStitched(recipe) && recipe.steps.size() > 1)
        recipe.steps.removeLast();
    return recipe;
}

QStringList stitchingWarnings(const Map &map, const QString &region) {
    const Region *found = map.findRegion(region);
    if (!found || !needsStitching(map, found->mask) ||
        std::ranges::count(found->recipe.steps, stitchingFilter, &Step::id) > 0)
        return {};
    return {
        Tr::tr(
            "The region '%1' is not stitched in, so it may be cut off from the rest. End its recipe with the step '%2'.")
            .arg(region, stitchingFilter)};
}

} // namespace warren

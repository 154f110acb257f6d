#pragma once

#include "model/recipe.h"
#include "platform/qt.h"

namespace warren {

/// `hasSeed`, if given, tells a recipe without a seed from one whose seed is 0.
Recipe readRecipe(const QString &path, bool *hasSeed = nullptr);
void writeRecipe(const Recipe &recipe, const QString &path);

} // namespace warren

#pragma once

#include "model/recipe.h"
#include "platform/qt.h"

namespace warren {

/// `hasSeed`, if given, tells a recipe without a seed from one whose seed is 0.
Recipe readRecipe(const QString &path, bool *hasSeed = nullptr);
void writeRecipe(const Recipe &recipe, const QString &path);

/// Only for a path that the user has given or chosen: one from a map or a recipe may be a stranger's.
Bytes readAsset(const QString &path);
/// The step with this file as the value of a parameter, and with its content as it is now.
Step withAsset(Step step, const Text &key, const QString &path);
/// The same for each file that the step's values name.
Step withAssets(Step step, const List<Parameter> &parameters);

} // namespace warren

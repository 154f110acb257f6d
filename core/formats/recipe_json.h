#pragma once

#include "model/recipe.h"

namespace warren {

/// {"seed": "42", "steps": [{"id", "library", "revision", "parameters"}]}, as in a native file.
QJsonObject recipeToJson(const Recipe &recipe);

/// A step may also be text, as on the command line. A recipe without a seed gets 0; `hasSeed`, if given,
/// tells that apart from a seed of 0.
Recipe recipeFromJson(const QJsonObject &json, bool *hasSeed = nullptr);

Recipe readRecipe(const QString &path, bool *hasSeed = nullptr);
void writeRecipe(const Recipe &recipe, const QString &path);

} // namespace warren

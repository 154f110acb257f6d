#pragma once

#include "model/recipe.h"
#include "native/json_reader.h"
#include "native/json_writer.h"

namespace warren {

/// Writes the object {"seed": "42", "steps": [{"id", "library", "revision", "parameters", "assets"}]}.
void writeRecipeJson(JsonWriter &json, const Recipe &recipe, const Text &key = {});

/// A step may also be text, as on the command line. A recipe without a seed gets 0.
Recipe readRecipeJson(JsonFields fields);

} // namespace warren

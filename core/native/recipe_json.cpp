#include "native/recipe_json.h"

#include "model/input_limits.h"
#include "native/base64.h"

#include <nlohmann/json.hpp>

namespace warren {
namespace {

/// Text stays text, for diffs and for people who write a recipe by hand.
JsonText assetJson(std::string_view bytes) {
    const Text text = checkedText(bytes);
    const bool isText =
        text == bytes && std::ranges::none_of(bytes, [](std::uint8_t byte) { return byte < '\t'; });
    return isText ? jsonObject({{"text", text}}) : jsonObject({{"base64", encodeBase64(bytes)}});
}

Bytes readAssetJson(JsonFields &fields) {
    std::string bytes = fields.has("base64") ? decodeBase64(fields.text("base64")) : fields.text("text");
    limits::checkAssetSize(std::ssize(bytes));
    return Bytes(std::move(bytes));
}

JsonText stepJson(const Step &step) {
    JsonPairs pairs{{"id", step.id}, {"parameters", jsonObjectOfTexts(step.values)}};
    if (!step.library.isEmpty())
        pairs.append({"library", step.library});
    if (step.revision)
        pairs.append({"revision", *step.revision});
    JsonPairs assets;
    for (const auto &[key, bytes] : step.assets)
        assets.append({key, assetJson(bytes.view())});
    if (!assets.isEmpty())
        pairs.append({"assets", jsonObject(assets)});
    return jsonObject(pairs, step.extra);
}

/// Release 1 kept any key of a step, so a user's file may have "assets" of its own.
bool holdsAssets(const Json &step) {
    const auto assets = step.find("assets");
    return assets != step.end() && assets->is_object() && std::ranges::all_of(*assets, [](const Json &asset) {
               return asset.contains("text") || asset.contains("base64");
           });
}

Step readStep(const Json &json) {
    if (json.is_string())
        return parseStep(json.get<std::string>());
    JsonFields fields(json);
    Step step{fields.text("id"), fields.values("parameters"), fields.text("library", "")};
    if (fields.has("revision"))
        step.revision =
            std::uint32_t(fields.integer("revision", 0, std::numeric_limits<std::uint32_t>::max()));
    if (holdsAssets(json))
        fields.forEachNamed(
            "assets", [&](const Text &key, JsonFields &asset) { step.assets[key] = readAssetJson(asset); });
    step.extra = fields.rest();
    return step;
}

} // namespace

void writeRecipeJson(JsonWriter &json, const Recipe &recipe, const Text &key) {
    json.beginObject(key);
    json.put({{"seed", std::to_string(recipe.seed)}});
    json.beginList("steps");
    for (const Step &step : recipe.steps)
        json.add(stepJson(step));
    json.end();
    json.end(recipe.extra);
}

Recipe readRecipeJson(JsonFields fields) {
    Recipe recipe;
    if (const Json &seed = fields.take("seed"); !seed.is_null())
        recipe.seed = parseSeed(plainText(seed));
    if (!fields.has("steps"))
        throw Error(phrase("This is not a recipe: 'steps' is missing."));
    const Json &steps = fields.list("steps");
    if (steps.size() > limits::recipeSteps)
        throw Error(phrase("Too many steps: the limit is %1 a recipe.", limits::recipeSteps));
    for (const Json &step : steps)
        recipe.steps << within(phrase("Step %1", recipe.steps.size() + 1), [&] { return readStep(step); });
    recipe.extra = fields.rest();
    return recipe;
}

} // namespace warren

#include "formats/recipe_json.h"

#include "formats/files.h"
#include "formats/io/input.h"
#include "formats/io/json_reader.h"
#include "formats/io/json_writer.h"
#include "model/input_limits.h"

#include <QJsonDocument>

namespace warren {
namespace {

QJsonObject stepToJson(const Step &step) {
    QJsonObject json = step.extra;
    json["id"] = step.id;
    if (!step.library.isEmpty())
        json["library"] = step.library;
    if (step.revision)
        json["revision"] = qint64(*step.revision);
    json["parameters"] = jsonObject(step.values);
    return json;
}

Step stepFromJson(const QJsonValue &json) {
    if (json.isString())
        return parseStep(json.toString());
    JsonFields fields(json);
    Step step{fields.text("id"), fields.values("parameters"), fields.text("library", "")};
    if (fields.has("revision"))
        step.revision = quint32(fields.integer("revision", 0, std::numeric_limits<quint32>::max()));
    step.extra = fields.rest();
    return step;
}

} // namespace

QJsonObject recipeToJson(const Recipe &recipe) {
    QJsonArray steps;
    for (const Step &step : recipe.steps)
        steps << stepToJson(step);
    QJsonObject json = recipe.extra;
    json["seed"] = QString::number(recipe.seed);
    json["steps"] = steps;
    return json;
}

Recipe recipeFromJson(const QJsonObject &json, bool *hasSeed) {
    JsonFields fields(json);
    Recipe recipe;
    if (hasSeed)
        *hasSeed = fields.has("seed");
    if (fields.has("seed"))
        recipe.seed = parseSeed(plainText(fields.take("seed")));
    if (!fields.has("steps"))
        throw Error(Tr::tr("This is not a recipe: 'steps' is missing."));
    const QJsonArray steps = fields.list("steps");
    if (steps.size() > limits::recipeSteps)
        throw Error(Tr::tr("Too many steps: the limit is %1 a recipe.").arg(limits::recipeSteps));
    for (const auto step : steps)
        recipe.steps << within(Tr::tr("Step %1").arg(recipe.steps.size() + 1),
                               [&] { return stepFromJson(step); });
    recipe.extra = fields.rest();
    return recipe;
}

Recipe readRecipe(const QString &path, bool *hasSeed) {
    const QByteArray text = withoutByteOrderMark(readFileBytes(path));
    return within(path, [&] { return recipeFromJson(parseJsonObject(text), hasSeed); });
}

void writeRecipe(const Recipe &recipe, const QString &path) {
    saveFileBytes(path, QJsonDocument(recipeToJson(recipe)).toJson());
}

} // namespace warren

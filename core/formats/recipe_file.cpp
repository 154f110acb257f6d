#include "formats/recipe_file.h"

#include "formats/files.h"
#include "formats/io/input.h"
#include "formats/io/loose_json.h"
#include "model/input_limits.h"
#include "native/recipe_json.h"

#include <QFileInfo>

namespace warren {

Recipe readRecipe(const QString &path, bool *hasSeed) {
    const QByteArray text = withoutByteOrderMark(readFileBytes(path));
    return within(path, [&] {
        const JsonFields fields = readLooseJson(text, JsonFields::parse);
        if (hasSeed)
            *hasSeed = fields.has("seed");
        return readRecipeJson(fields);
    });
}

void writeRecipe(const Recipe &recipe, const QString &path) {
    QByteArray text;
    JsonWriter json([&](std::string_view part) { text += QByteArrayView(part); });
    writeRecipeJson(json, recipe);
    saveFileBytes(path, text);
}

Bytes readAsset(const QString &path) {
    within(path, [&] { limits::checkAssetSize(QFileInfo(path).size()); });
    return readFileBytes(path);
}

Step withAsset(Step step, const Text &key, const QString &path) {
    step.values[key] = path;
    step.assets.remove(key);
    if (!path.isEmpty())
        step.assets[key] = readAsset(path);
    return step;
}

Step withAssets(Step step, const List<Parameter> &parameters) {
    for (const Parameter &parameter : parameters)
        if (const Text *path = step.values.find(parameter.key);
            path && parameter.type == Parameter::Type::File)
            step = withAsset(step, parameter.key, *path);
    return step;
}

} // namespace warren

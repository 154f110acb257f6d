#include "formats/recipe_file.h"

#include "formats/files.h"
#include "formats/io/input.h"
#include "formats/io/loose_json.h"
#include "native/recipe_json.h"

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

} // namespace warren

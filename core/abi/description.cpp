#include "abi/description.h"

#include "abi/plugin_input.h"

#include <warren_assets.h>
#include <warren_metrics.h>
#include <warren_needs.h>

namespace warren::abi {
namespace {

constexpr std::size_t mostDeclarations = 10'000;
constexpr std::size_t mostItems = 256;
constexpr std::size_t mostTranslations = 10'000;

wire::Param describe(const warren_param *from, const std::string &algorithm) {
    const auto param = sizedCopy(from, "a parameter of " + algorithm);
    wire::Param out;
    out.type = param.type;
    out.key = requiredText(param.key, "the key of a parameter of " + algorithm);
    const std::string name = "the parameter '" + out.key + "' of " + algorithm;
    out.label = optionalText(param.label, "the label of " + name);
    out.help = optionalText(param.help, "the help of " + name);
    out.defaultValue = requiredText(param.default_value, "the default of " + name);
    out.minimum = param.minimum;
    out.maximum = param.maximum;
    if (param.type == WARREN_PARAM_CHOICE)
        for (const char *choice : listItems(param.choices, mostItems, "choices of " + name))
            out.choices.push_back(requiredText(choice, "a choice of " + name));
    return out;
}

wire::Algorithm describe(const warren_algorithm &algorithm) {
    wire::Algorithm out{algorithm.kind, algorithm.revision, algorithm.flags, algorithm.margin};
    out.id = requiredText(algorithm.id, "the id of an algorithm");
    const std::string name = "'" + out.id + "'";
    out.label = optionalText(algorithm.label, "the label of " + name);
    out.help = optionalText(algorithm.help, "the help of " + name);
    // One of a later kind may be run in another way.
    if (!algorithm.run && algorithm.kind <= WARREN_SOLVER)
        throw Breach("the run function of " + name + " is null");
    for (const warren_param *param : listItems(algorithm.params, mostItems, "parameters of " + name))
        out.params.push_back(describe(param, name));
    return out;
}

/// Calls take(declaration, its algorithm) for each in the list that the plugin's side of an extension holds.
template <typename Extension, typename Declaration, typename Take>
void forEachDeclaration(const warren_plugin &plugin, const std::string &id,
                        const Declaration *const *Extension::*list, wire::Description &description,
                        Take take) {
    const void *offered = plugin.get_extension ? plugin.get_extension(id.c_str()) : nullptr;
    if (!offered)
        return;
    const auto extension = sizedCopy(static_cast<const Extension *>(offered), "the extension " + id);
    for (const Declaration *item : listItems(extension.*list, mostDeclarations, id)) {
        const auto declaration = sizedCopy(item, "an item of " + id);
        const std::string name = requiredText(declaration.algorithm, "the algorithm of an item of " + id);
        const auto algorithm = std::ranges::find(description.algorithms, name, &wire::Algorithm::id);
        if (algorithm == description.algorithms.end())
            throw Breach(std::string(id)
                             .append(" names the algorithm '")
                             .append(name)
                             .append("', which the library lacks"));
        take(declaration, *algorithm);
    }
}

void describeAsset(const warren_asset_param &asset, wire::Algorithm &algorithm) {
    const std::string key = requiredText(asset.key, "the key of an asset");
    const auto param = std::ranges::find(algorithm.params, key, &wire::Param::key);
    if (param == algorithm.params.end() || param->type != WARREN_PARAM_TEXT || !param->defaultValue.empty())
        throw Breach("the asset '" + key + "' is not a text parameter of '" + algorithm.id +
                     "' with an empty default");
    param->isAsset = true;
    param->assetType = asset.type;
    param->filePatterns = optionalText(asset.patterns, "the patterns of an asset");
}

void describeMetric(const warren_metric &metric, wire::Algorithm &algorithm) {
    algorithm.metrics.push_back({requiredText(metric.key, "the key of a metric"),
                                 optionalText(metric.label, "the label of a metric")});
}

void describeNeed(const warren_need &need, wire::Algorithm &algorithm) {
    algorithm.needs.push_back(requiredText(need.extension, "the id of a needed extension"));
}

} // namespace

DescribedPlugin describePlugin(const warren_plugin *entry) {
    const auto plugin = sizedCopy(entry, "the result of warren_plugin_entry");
    if (plugin.abi_major != WARREN_ABI_MAJOR)
        throw OtherAbi{std::to_string(plugin.abi_major) + "." + std::to_string(plugin.abi_minor)};
    DescribedPlugin described;
    wire::Description &description = described.description;
    description.id = requiredText(plugin.id, "the library's id");
    description.version = optionalText(plugin.version, "the library's version");
    for (const warren_algorithm *item : listItems(plugin.algorithms, mostItems, "algorithms")) {
        const auto algorithm = sizedCopy(item, "an algorithm");
        description.algorithms.push_back(describe(algorithm));
        described.algorithms.push_back(algorithm);
    }
    for (const warren_translation *item : listItems(plugin.translations, mostTranslations, "translations")) {
        const auto translation = sizedCopy(item, "a translation");
        description.translations.push_back({requiredText(translation.language, "a translation's language"),
                                            requiredText(translation.source, "a translation's source"),
                                            requiredText(translation.text, "a translation's text")});
    }
    forEachDeclaration(plugin, WARREN_EXT_ASSETS, &warren_plugin_assets::params, description, describeAsset);
    forEachDeclaration(plugin, WARREN_EXT_METRICS, &warren_plugin_metrics::metrics, description,
                       describeMetric);
    forEachDeclaration(plugin, WARREN_EXT_NEEDS, &warren_plugin_needs::needs, description, describeNeed);
    return described;
}

} // namespace warren::abi

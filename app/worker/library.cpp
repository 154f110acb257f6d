#include "library.h"

#include "plugin_input.h"

#include <boost/dll/shared_library.hpp>

namespace warren::worker {
namespace {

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
    if (!algorithm.run)
        throw Breach("the run function of " + name + " is null");
    for (const warren_param *param : listItems(algorithm.params, mostItems, "parameters of " + name))
        out.params.push_back(describe(param, name));
    return out;
}

const warren_plugin *enter(const std::string &path) {
    static boost::dll::shared_library library;
    try {
        // Immediate binding makes a missing symbol an error now, and not a crash in the middle of a run.
        library.load(path, boost::dll::load_mode::rtld_now | boost::dll::load_mode::rtld_local);
    } catch (const std::system_error &error) {
        // Boost wraps the loader's words, which hold the cause, in an error code that misleads.
        const std::string text = error.what();
        const std::size_t colon = text.find(": ", text.find("(dlerror"));
        if (colon == std::string::npos)
            throw;
        throw wire::Refusal{wire::Refusal::Unloadable, text.substr(colon + 2, text.rfind(')') - colon - 2)};
    }
    if (!library.has("warren_plugin_entry"))
        throw wire::Refusal{wire::Refusal::NoEntry};
    return library.get<const warren_plugin *()>("warren_plugin_entry")();
}

} // namespace

Library loadLibrary(const std::string &path) {
    const auto plugin = sizedCopy(enter(path), "the result of warren_plugin_entry");
    if (plugin.abi_major != WARREN_ABI_MAJOR)
        throw wire::Refusal{wire::Refusal::OtherAbi,
                            std::to_string(plugin.abi_major) + "." + std::to_string(plugin.abi_minor)};
    Library library;
    library.description.id = requiredText(plugin.id, "the library's id");
    library.description.version = optionalText(plugin.version, "the library's version");
    for (const warren_algorithm *item : listItems(plugin.algorithms, mostItems, "algorithms")) {
        const auto algorithm = sizedCopy(item, "an algorithm");
        library.description.algorithms.push_back(describe(algorithm));
        library.runs.push_back(algorithm.run);
    }
    for (const warren_translation *item : listItems(plugin.translations, mostTranslations, "translations")) {
        const auto translation = sizedCopy(item, "a translation");
        library.description.translations.push_back(
            {requiredText(translation.language, "a translation's language"),
             requiredText(translation.source, "a translation's source"),
             requiredText(translation.text, "a translation's text")});
    }
    return library;
}

} // namespace warren::worker

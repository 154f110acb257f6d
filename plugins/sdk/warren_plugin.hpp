// An optional C++11 wrapper: it builds the descriptors, and turns an exception into an error status.
// warren_job.hpp has what an algorithm uses while it runs.
//
//     void run(warren::sdk::Job &job) { job.fill(job.tile("floor")); }
//
//     const warren_plugin *warren_plugin_entry() {
//         using namespace warren::sdk;
//         static const Library library("mine", "1.0", {
//             generator<run>("plain", "Plain", "Fills the area.",
//                            {tileParam("floor", "Floor", "What to fill it with.", "floor")})});
//         return library.descriptor();
//     }
#ifndef WARREN_PLUGIN_HPP
#define WARREN_PLUGIN_HPP

#include "warren_job.hpp"

#include <new>

// GCC shares the statics of a visible template among all the libraries of a process, so two plugins that
// each have a function `run` would get each other's parameters.
#if defined(_WIN32)
#define WARREN_HIDDEN
#else
#define WARREN_HIDDEN __attribute__((visibility("hidden")))
#endif

namespace warren {
namespace sdk {

// Every string given to a descriptor, and a list of choices, must outlive the library: use literals.

inline warren_param integerParam(const char *key, const char *label, const char *help, const char *initial,
                                 int minimum, int maximum) {
    return {sizeof(warren_param), WARREN_PARAM_INTEGER, key,    label, help, initial,
            double(minimum),      double(maximum),      nullptr};
}

inline warren_param realParam(const char *key, const char *label, const char *help, const char *initial,
                              double minimum = 0, double maximum = 1) {
    return {sizeof(warren_param), WARREN_PARAM_REAL, key, label, help, initial, minimum, maximum, nullptr};
}

inline warren_param booleanParam(const char *key, const char *label, const char *help, bool initial) {
    return {sizeof(warren_param),
            WARREN_PARAM_BOOLEAN,
            key,
            label,
            help,
            initial ? "true" : "false",
            0,
            0,
            nullptr};
}

/// `choices` ends with a null pointer.
inline warren_param choiceParam(const char *key, const char *label, const char *help, const char *initial,
                                const char *const *choices) {
    return {sizeof(warren_param), WARREN_PARAM_CHOICE, key, label, help, initial, 0, 0, choices};
}

inline warren_param textParam(const char *key, const char *label, const char *help, const char *initial) {
    return {sizeof(warren_param), WARREN_PARAM_TEXT, key, label, help, initial, 0, 0, nullptr};
}

inline warren_param tileParam(const char *key, const char *label, const char *help, const char *initial) {
    return {sizeof(warren_param), WARREN_PARAM_TILE, key, label, help, initial, 0, 0, nullptr};
}

namespace detail {

/// One thing that an algorithm tells the host through an extension.
struct Declaration {
    enum Kind { File, Metric, Need } kind;
    const char *key;  ///< For a need, the extension's id.
    const char *text; ///< A file's patterns, or a metric's label.
    uint32_t assetType;
};

class Extensions;

/// warren_plugin.get_extension is not told which library is asked, and one program may hold several. So
/// each `Run` function brings a function and a variable of its own, and a library borrows one such pair.
struct Outlet {
    const void *(*get)(const char *id);
    const Extensions **source;
};

} // namespace detail

/// Made by `generator`, `filter` or `solver`. Each algorithm needs a `Run` function of its own.
struct Algorithm : warren_algorithm {
    Algorithm withMargin(uint32_t tiles) const {
        Algorithm changed = *this;
        changed.margin = tiles;
        return changed;
    }
    Algorithm withRevision(uint32_t number) const {
        Algorithm changed = *this;
        changed.revision = number;
        return changed;
    }
    /// Makes a file of a text parameter whose default is "". Job::file reads it. `patterns` are what
    /// Browse lists, such as "*.txt *.map".
    Algorithm withFile(const char *key, const char *patterns = nullptr) const {
        return with({detail::Declaration::File, key, patterns, WARREN_ASSET_FILE});
    }
    /// The same for another type of asset, a WARREN_ASSET_*.
    Algorithm withAsset(const char *key, uint32_t type) const {
        return with({detail::Declaration::File, key, nullptr, type});
    }
    /// Declares a figure for Job::reportMetric.
    Algorithm withMetric(const char *key, const char *metricLabel = nullptr) const {
        return with({detail::Declaration::Metric, key, metricLabel, 0});
    }
    /// Has a host that lacks an extension, such as WARREN_EXT_STEPS, leave the algorithm out.
    Algorithm needing(const char *extension) const {
        return with({detail::Declaration::Need, extension, nullptr, 0});
    }

    // For Library.
    std::vector<detail::Declaration> declarations{};
    detail::Outlet outlet{};

private:
    Algorithm with(const detail::Declaration &declaration) const {
        Algorithm changed = *this;
        changed.declarations.push_back(declaration);
        return changed;
    }
};

namespace detail {

template <typename Item>
std::vector<const Item *> listOf(const std::vector<Item> &items) {
    std::vector<const Item *> list(items.size() + 1);
    for (size_t i = 0; i < items.size(); ++i)
        list[i] = &items[i];
    return list;
}

/// The plugin's side of the extensions, for all the algorithms of a library. What fills it is a template
/// only so that it is compiled where a library is made, and not in every file that includes this one.
class Extensions {
public:
    template <typename = void>
    explicit Extensions(const std::vector<Algorithm> &algorithms) {
        for (const Algorithm &algorithm : algorithms)
            for (const Declaration &declaration : algorithm.declarations)
                add(algorithm.id, declaration);
        m_files.publish();
        m_metrics.publish();
        m_needs.publish();
    }
    Extensions(const Extensions &) = delete;
    Extensions &operator=(const Extensions &) = delete;

    const void *find(const char *id) const {
        if (strcmp(id, WARREN_EXT_ASSETS) == 0)
            return m_files.published();
        if (strcmp(id, WARREN_EXT_METRICS) == 0)
            return m_metrics.published();
        return strcmp(id, WARREN_EXT_NEEDS) == 0 ? m_needs.published() : nullptr;
    }

private:
    template <typename Descriptor, typename Item>
    struct Table {
        std::vector<Item> items;
        std::vector<const Item *> list;
        Descriptor descriptor;

        void publish() {
            list = listOf(items);
            descriptor = {sizeof(Descriptor), 0, list.data()};
        }
        const Descriptor *published() const { return items.empty() ? nullptr : &descriptor; }
    };

    template <typename = void>
    void add(const char *algorithm, const Declaration &declared) {
        if (declared.kind == Declaration::File)
            m_files.items.push_back(
                {sizeof(warren_asset_param), declared.assetType, algorithm, declared.key, declared.text});
        else if (declared.kind == Declaration::Metric)
            m_metrics.items.push_back({sizeof(warren_metric), 0, algorithm, declared.key, declared.text});
        else
            m_needs.items.push_back({sizeof(warren_need), 0, algorithm, declared.key});
    }

    Table<warren_plugin_assets, warren_asset_param> m_files;
    Table<warren_plugin_metrics, warren_metric> m_metrics;
    Table<warren_plugin_needs, warren_need> m_needs;
};

inline warren_status guarded(void (*run)(Job &), const warren_job *raw, const Params &params) {
    try {
        Job job(raw, params);
        job.progress(0);
        run(job);
        return WARREN_OK;
    } catch (const Stop &stop) {
        return stop.status;
    } catch (const BadInput &error) {
        return raw->fail(raw, WARREN_BAD_INPUT, error.what());
    } catch (const std::bad_alloc &) {
        return raw->fail(raw, WARREN_FAILED, "There is not enough memory.");
    } catch (const std::exception &error) {
        return raw->fail(raw, WARREN_FAILED, error.what());
    } catch (...) {
        return raw->fail(raw, WARREN_FAILED, "The algorithm threw an exception of an unknown type.");
    }
}

template <void (*Run)(Job &)>
WARREN_HIDDEN Algorithm describe(uint32_t kind, const char *id, const char *label, const char *help,
                                 uint32_t flags, const Params &declared) {
    static const Params params = declared;
    static const std::vector<const warren_param *> list = listOf(params);
    static const Extensions *extensions = nullptr; // Set once, as the library is made.
    Algorithm algorithm = Algorithm();
    algorithm.struct_size = sizeof(warren_algorithm);
    algorithm.kind = kind;
    algorithm.id = id;
    algorithm.label = label;
    algorithm.help = help;
    algorithm.params = list.data();
    algorithm.run = [](const warren_job *job) { return guarded(Run, job, params); };
    algorithm.revision = 1;
    algorithm.flags = flags;
    algorithm.outlet.get = [](const char *extension) { return extensions->find(extension); };
    algorithm.outlet.source = &extensions;
    return algorithm;
}

} // namespace detail

template <void (*Run)(Job &)>
WARREN_HIDDEN Algorithm generator(const char *id, const char *label, const char *help,
                                  const Params &params = {}) {
    return detail::describe<Run>(WARREN_GENERATOR, id, label, help, 0, params);
}

template <void (*Run)(Job &)>
WARREN_HIDDEN Algorithm filter(const char *id, const char *label, const char *help,
                               const Params &params = {}) {
    return detail::describe<Run>(WARREN_FILTER, id, label, help, 0, params);
}

/// `flags` are WARREN_SOLVER_*.
template <void (*Run)(Job &)>
WARREN_HIDDEN Algorithm solver(const char *id, const char *label, const char *help, uint32_t flags,
                               const Params &params = {}) {
    return detail::describe<Run>(WARREN_SOLVER, id, label, help, flags, params);
}

/// Keep one in a static variable of warren_plugin_entry. A program may hold several, but an algorithm
/// that declares a file, a metric or a need may be in only one.
class Library {
public:
    template <typename = void> // As in detail::Extensions.
    Library(const char *id, const char *version, std::vector<Algorithm> algorithms)
        : m_algorithms(std::move(algorithms)), m_extensions(m_algorithms), m_plugin() {
        for (const Algorithm &algorithm : m_algorithms) {
            m_list.push_back(&algorithm);
            if (!m_plugin.get_extension && !algorithm.declarations.empty()) {
                *algorithm.outlet.source = &m_extensions;
                m_plugin.get_extension = algorithm.outlet.get;
            }
        }
        m_list.push_back(nullptr);
        m_plugin.struct_size = sizeof(warren_plugin);
        m_plugin.abi_major = WARREN_ABI_MAJOR;
        m_plugin.abi_minor = WARREN_ABI_MINOR;
        m_plugin.id = id;
        m_plugin.version = version;
        m_plugin.algorithms = m_list.data();
    }
    Library(const Library &) = delete;
    Library &operator=(const Library &) = delete;

    const warren_plugin *descriptor() const { return &m_plugin; }

private:
    std::vector<Algorithm> m_algorithms;
    std::vector<const warren_algorithm *> m_list;
    detail::Extensions m_extensions;
    warren_plugin m_plugin;
};

} // namespace sdk
} // namespace warren

#undef WARREN_HIDDEN

#endif

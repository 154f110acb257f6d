// An optional C++11 wrapper: it builds the descriptors, reads parameters by key, and turns an
// exception into an error status.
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

#include "warren_helpers.h"

#include <new>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace warren {
namespace sdk {

/// Throw this for what the user can mend. Any other exception counts as the plugin's failure.
struct BadInput : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Ends the run with a status that needs no further message. Job::progress throws it on a cancel.
struct Stop {
    warren_status status;
};

class Random {
public:
    explicit Random(uint64_t seed) : m_state{seed} {}

    uint64_t next() { return warren_random_next(&m_state); }
    /// From 0 to bound - 1.
    int below(size_t bound) { return int(warren_random_below(&m_state, uint32_t(bound))); }
    /// From low to high, both included.
    int between(int low, int high) { return warren_random_between(&m_state, low, high); }
    bool chance(double probability) { return warren_random_chance(&m_state, probability) != 0; }
    /// One of the directions whose bit is set.
    int direction(unsigned directions = 15) { return warren_random_direction(&m_state, directions); }

    template <typename Items>
    void shuffle(Items &items) {
        for (size_t count = items.size(); count > 1; --count)
            std::swap(items[count - 1], items[below(count)]);
    }

private:
    warren_random m_state;
};

using Params = std::vector<warren_param>;

/// One run of an algorithm. `job->field` reaches the warren_job; warren_tiles.h documents the rest.
class Job {
public:
    Job(const warren_job *job, const Params &params) : random(job->seed), m_job(job), m_params(&params) {}

    const warren_job *raw() const { return m_job; }
    const warren_job *operator->() const { return m_job; }
    bool has(uint32_t flag) const { return (m_job->flags & flag) != 0; }

    /// An integer parameter, or the index of a choice.
    int integer(const char *key) const { return int(value(key).integer); }
    double real(const char *key) const { return value(key).real; }
    bool boolean(const char *key) const { return value(key).integer != 0; }
    uint8_t tile(const char *key) const { return uint8_t(value(key).integer); }
    std::string text(const char *key) const { return value(key).text; }

    uint8_t at(int x, int y) const { return warren_tile(m_job, x, y); }
    bool walkable(int x, int y) const { return warren_is_walkable(m_job, x, y) != 0; }
    bool locked(int x, int y) const { return (m_job->traits[at(x, y)].flags & WARREN_TRAIT_LOCKED) != 0; }
    bool writable(int x, int y) const { return warren_is_writable(m_job, x, y) != 0; }
    bool onMap(int x, int y) const { return warren_is_on_map(m_job, x, y) != 0; }
    bool canOpen(int x, int y) const { return warren_can_open(m_job, x, y) != 0; }

    void set(int x, int y, uint8_t kind) { warren_set(m_job, x, y, kind); }
    void fill(uint8_t kind) { warren_fill(m_job, kind); }
    void addMarker(const char *type, warren_point position) {
        warren_add_marker(m_job, type, position.x, position.y);
    }

    void mark(int x, int y, int shown) { warren_trace_mark(m_job, x, y, shown); }
    void step() { warren_trace_step(m_job); }
    void warn(const std::string &message) { m_job->warn(m_job, message.c_str()); }

    /// Reports the share of the work done, and leaves `run` if the user has cancelled.
    void progress(double done) {
        m_done = done < 1 ? done : 1;
        keepAlive();
    }
    /// The same, for work whose share is not known.
    void keepAlive() {
        if (m_job->progress(m_job, m_done))
            throw Stop{WARREN_CANCELLED};
    }
    /// For inner loops: reports on the first call and then now and again, taking `total` calls as all
    /// of the work. With no total, the share stays as it is.
    void tick(uint64_t total = 0) {
        if ((m_ticks++ & 0x3FFF) == 0)
            progress(total ? double(m_ticks) / double(total) : m_done);
    }

    Random random; ///< Seeded by the job.

private:
    const warren_value &value(const char *key) const {
        for (size_t i = 0; i < m_params->size(); ++i)
            if (strcmp((*m_params)[i].key, key) == 0)
                return m_job->params[i];
        throw std::logic_error(std::string("The parameter \"") + key + "\" is not declared.");
    }

    const warren_job *m_job;
    const Params *m_params;
    uint64_t m_ticks = 0;
    double m_done = 0;
};

/// A warren_lattice, which documents all of this. Copies share their cells.
struct LatticeView : warren_lattice {
    int cellAt(int column, int row) const { return warren_lattice_cell(this, column, row); }
    warren_point position(int cell) const { return warren_lattice_position(this, cell); }
    bool usable(int cell) const { return (cells[cell] & WARREN_CELL_USABLE) != 0; }
    bool isOpen(int cell) const { return (cells[cell] & WARREN_CELL_OPEN) != 0; }
    bool isFresh(int cell) const { return warren_lattice_is_fresh(this, cell) != 0; }
    unsigned links(int cell) const { return cells[cell] & WARREN_CELL_LINKS; }
    bool linked(int cell, int direction) const { return (cells[cell] >> direction & 1) != 0; }
    unsigned openNeighbours(int cell) const { return warren_lattice_open_neighbours(this, cell); }
    unsigned freshNeighbours(int cell) const { return warren_lattice_fresh_neighbours(this, cell); }
    unsigned passages(int cell) const { return warren_lattice_passages(this, cell); }

    void open(int cell) { warren_lattice_open(this, cell); }
    int carve(int cell, int direction) { return warren_lattice_carve(this, cell, direction); }
    void wallUp(int cell, int direction, uint8_t wall) {
        warren_lattice_wall_up(this, cell, direction, wall);
    }
    void mark(int cell, int shown) const { warren_lattice_mark(this, cell, shown); }
    /// Moves the trace's cursor to a cell, and ends the step.
    void showStep(int cell) const {
        mark(cell, WARREN_MARK_CURRENT);
        warren_trace_step(job);
    }
    void draw() const { warren_lattice_draw(this); }
};

/// Owns the cells of a lattice.
class Lattice : public LatticeView {
public:
    Lattice(const Job &owner, int corridorWidth, int wallWidth, uint8_t floorKind) : LatticeView() {
        const warren_status status =
            warren_lattice_init(this, owner.raw(), corridorWidth, wallWidth, floorKind);
        if (status != WARREN_OK)
            throw Stop{status};
    }
    Lattice(const Lattice &) = delete;
    Lattice &operator=(const Lattice &) = delete;
    ~Lattice() { warren_lattice_free(this); }
};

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
};

namespace detail {

template <typename Item>
std::vector<const Item *> listOf(const std::vector<Item> &items) {
    std::vector<const Item *> list(items.size() + 1);
    for (size_t i = 0; i < items.size(); ++i)
        list[i] = &items[i];
    return list;
}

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
Algorithm describe(uint32_t kind, const char *id, const char *label, const char *help, uint32_t flags,
                   const Params &declared) {
    static const Params params = declared;
    static const std::vector<const warren_param *> list = listOf(params);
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
    return algorithm;
}

} // namespace detail

template <void (*Run)(Job &)>
Algorithm generator(const char *id, const char *label, const char *help, const Params &params = {}) {
    return detail::describe<Run>(WARREN_GENERATOR, id, label, help, 0, params);
}

template <void (*Run)(Job &)>
Algorithm filter(const char *id, const char *label, const char *help, const Params &params = {}) {
    return detail::describe<Run>(WARREN_FILTER, id, label, help, 0, params);
}

/// `flags` are WARREN_SOLVER_*.
template <void (*Run)(Job &)>
Algorithm solver(const char *id, const char *label, const char *help, uint32_t flags,
                 const Params &params = {}) {
    return detail::describe<Run>(WARREN_SOLVER, id, label, help, flags, params);
}

/// Keep one in a static variable of warren_plugin_entry.
class Library {
public:
    Library(const char *id, const char *version, std::vector<Algorithm> algorithms)
        : m_algorithms(std::move(algorithms)), m_plugin() {
        for (const Algorithm &algorithm : m_algorithms)
            m_list.push_back(&algorithm);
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
    warren_plugin m_plugin;
};

} // namespace sdk
} // namespace warren

#endif

// The half of the C++11 wrapper that an algorithm uses while it runs. warren_plugin.hpp includes it.
//
// Plugins say `using namespace warren::sdk`, so a new name in that namespace could clash with one of
// theirs. What is added goes into a class, or into a header that they must ask for.
#ifndef WARREN_JOB_HPP
#define WARREN_JOB_HPP

#include "warren_helpers.h"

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

namespace detail {

inline void check(warren_status status) {
    if (status != WARREN_OK)
        throw Stop{status};
}

} // namespace detail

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
    /// Another generator or filter to run, written as on the command line: "connect:width=2".
    class Step {
    public:
        Step(const char *words) : m_text(words) {}
        Step(std::string words) : m_text(std::move(words)) {}

        /// Confines it to a rectangle within the area. In an empty one it does nothing.
        Step &within(int x, int y, int width, int height) {
            m_step.x = x;
            m_step.y = y;
            m_step.width = width;
            m_step.height = height;
            m_empty = width < 1 || height < 1;
            return *this;
        }
        /// Without this, its seed is the next number of Job::random.
        Step &withSeed(uint64_t seed) {
            m_step.seed = seed;
            m_seeded = true;
            return *this;
        }
        /// Leaves the start and the goal to it, where the job wants them.
        Step &placingEnds() {
            m_step.flags = WARREN_JOB_WANTS_START | WARREN_JOB_WANTS_GOAL;
            return *this;
        }

    private:
        friend class Job;

        std::string m_text;
        warren_step m_step{};
        bool m_seeded = false;
        bool m_empty = false;
    };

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

    /// Whether the user has chosen a file for a parameter; see Algorithm::withFile.
    bool hasFile(const char *key) const { return asset(key) != nullptr; }
    /// The content of that file. Throws BadInput if there is none.
    std::string file(const char *key) const {
        const warren_asset *chosen = asset(key);
        if (!chosen)
            throw BadInput(std::string("Choose a file for the parameter '") + key + "'.");
        return std::string(chosen->bytes, chosen->size);
    }

    /// Gives a metric its value; see Algorithm::withMetric. On a host without metrics it does nothing.
    void reportMetric(const char *key, double figure) const {
        if (const auto *metrics = extension<warren_host_metrics>(WARREN_EXT_METRICS))
            metrics->report(m_job, key, figure);
    }

    /// Runs a step on the tiles as they are now. If it fails or is refused, so is this run, with the
    /// step's message.
    void runStep(const Step &nested) { detail::check(statusOf(nested, nullptr)); }
    /// The same, but it may write only the tiles for which `mayWrite(x, y)` is true.
    template <typename MayWrite>
    void runStep(const Step &nested, MayWrite mayWrite) {
        detail::check(statusOf(nested, maskOf(mayWrite).data()));
    }
    /// Like runStep, but a step that is refused changes nothing and gives false.
    bool tryStep(const Step &nested) { return accepted(statusOf(nested, nullptr)); }
    template <typename MayWrite>
    bool tryStep(const Step &nested, MayWrite mayWrite) {
        return accepted(statusOf(nested, maskOf(mayWrite).data()));
    }

    /// The map's markers as the latest step left them, or else the job's own. They last until the next
    /// step. To move or remove one, still use its index in `job->markers`.
    std::vector<const warren_marker *> currentMarkers() const {
        const auto *steps = extension<warren_host_steps>(WARREN_EXT_STEPS);
        if (!steps)
            return std::vector<const warren_marker *>(m_job->markers, m_job->markers + m_job->marker_count);
        std::vector<const warren_marker *> found;
        for (const warren_marker *const *marker = steps->markers(m_job); marker && *marker; ++marker)
            found.push_back(*marker);
        return found;
    }

    /// The host's side of an extension, such as warren_host_rooms for WARREN_EXT_ROOMS, or null.
    template <typename Extension>
    const Extension *extension(const char *id) const {
        return static_cast<const Extension *>(m_job->get_extension(m_job, id));
    }

    /// The same, but it throws BadInput in place of giving null.
    template <typename Extension>
    const Extension &neededExtension(const char *id) const {
        if (const Extension *found = extension<Extension>(id))
            return *found;
        throw BadInput(std::string("This needs a host with the extension '") + id + "'.");
    }

    Random random; ///< Seeded by the job.

private:
    const warren_asset *asset(const char *key) const {
        // A host without assets takes the parameter for text. A name given there must not be ignored.
        if (!*value(key).text && !extension<warren_host_assets>(WARREN_EXT_ASSETS))
            return nullptr;
        return neededExtension<warren_host_assets>(WARREN_EXT_ASSETS).get(m_job, key);
    }

    template <typename MayWrite>
    std::vector<uint8_t> maskOf(MayWrite &mayWrite) {
        std::vector<uint8_t> mask(size_t(m_job->height) * size_t(m_job->stride));
        for (int y = 0; y < m_job->height; ++y) {
            keepAlive();
            for (int x = 0; x < m_job->width; ++x)
                mask[size_t(y) * size_t(m_job->stride) + size_t(x)] = mayWrite(x, y) ? 1 : 0;
        }
        return mask;
    }

    warren_status statusOf(const Step &nested, const uint8_t *mask) {
        const warren_host_steps &steps = neededExtension<warren_host_steps>(WARREN_EXT_STEPS);
        warren_step request = nested.m_step;
        request.struct_size = sizeof request;
        request.text = nested.m_text.c_str();
        request.mask = mask;
        if (!nested.m_seeded)
            request.seed = random.next();
        return nested.m_empty ? warren_status(WARREN_OK) : steps.run(m_job, &request);
    }

    static bool accepted(warren_status status) {
        if (status != WARREN_BAD_INPUT)
            detail::check(status);
        return status == WARREN_OK;
    }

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
        detail::check(warren_lattice_init(this, owner.raw(), corridorWidth, wallWidth, floorKind));
    }
    Lattice(const Lattice &) = delete;
    Lattice &operator=(const Lattice &) = delete;
    ~Lattice() { warren_lattice_free(this); }
};

} // namespace sdk
} // namespace warren

#endif

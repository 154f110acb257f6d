#include "job.h"

#include "job_buffers.h"
#include "parent.h"
#include "plugin_input.h"

#include <chrono>
#include <utility>

namespace warren::worker {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::size_t mostWarnings = 20;
constexpr std::size_t mostMarkerEdits = 200'000;
constexpr std::uint32_t mostProperties = 256;
constexpr std::uint32_t mostPoints = wire::largestMessage / 2 / sizeof(warren_point);

/// What the host functions work on.
struct Session {
    wire::Run request;
    wire::Control *control = nullptr;
    /// The ones that the plugin sees.
    warren_traits *traits = nullptr;
    std::uint64_t polls = 0;
    wire::Done done = {};
    std::string breach = {};
    Clock::time_point lapStart = {};
    std::string unsent = {};

    /// Gathers small answers: waking the host for each would take longer than many queries do.
    void send(std::string message) {
        unsent = unsent.empty() ? std::move(message) : std::move(unsent) + message;
        if (unsent.size() >= 1 << 16)
            worker::send(std::exchange(unsent, {}));
    }

    double lap() {
        const Clock::time_point now = Clock::now();
        return std::chrono::duration<double, std::micro>(now - std::exchange(lapStart, now)).count();
    }
};

/// No exception may unwind through the plugin, so a breach waits until `run` has returned.
template <typename Work>
void guarded(const warren_job *job, Work work) noexcept {
    Session &session = *static_cast<Session *>(job->host_data);
    try {
        if (session.breach.empty())
            work(session);
    } catch (const std::exception &error) {
        session.breach = error.what();
    }
}

int32_t progress(const warren_job *job, double done) {
    Session &session = *static_cast<Session *>(job->host_data);
    session.control->done.store(done, std::memory_order_relaxed);
    const bool outOfPolls = session.request.polls > 0 && ++session.polls > session.request.polls;
    return session.control->cancel.load(std::memory_order_relaxed) || outOfPolls || !session.breach.empty();
}

warren_status fail(const warren_job *job, warren_status status, const char *message) {
    guarded(job, [&](Session &session) { session.done.message = messageText(message); });
    return status;
}

void warn(const warren_job *job, const char *message) {
    guarded(job, [&](Session &session) {
        if (session.done.warnings.size() == mostWarnings)
            return;
        if (!message)
            throw Breach("a warning is null");
        session.done.warnings.push_back(messageText(message));
    });
}

int32_t needKind(const warren_job *job, const warren_tile_kind *from) {
    int32_t index = -1;
    guarded(job, [&](Session &session) {
        const auto kind = sizedCopy(from, "a tile kind");
        const std::string id = requiredText(kind.id, "the id of a tile kind");
        std::vector<std::string> &ids = session.request.kindIds;
        const std::size_t found = std::ranges::find(ids, id) - ids.begin();
        if (found == session.request.traits.size())
            return;
        if (found == ids.size()) {
            const std::uint32_t flags = kind.flags & (WARREN_TRAIT_WALKABLE | WARREN_TRAIT_LOCKED);
            const std::uint32_t cost = std::max(kind.cost, 1U);
            session.done.kinds.push_back({id, optionalText(kind.name, "the name of a tile kind"), flags,
                                          kind.glyph, kind.color, cost});
            session.traits[found] = {std::uint16_t(flags | WARREN_TRAIT_DEFINED),
                                     std::uint16_t(flags & WARREN_TRAIT_WALKABLE ? cost : 0)};
            ids.push_back(id);
        }
        index = int32_t(found);
    });
    return index;
}

void checkMarkerEdits(const Session &session) {
    if (session.done.addedMarkers.size() + session.done.markerChanges.size() >= mostMarkerEdits)
        throw Breach("it changed too many markers");
}

void addMarker(const warren_job *job, const warren_marker *from) {
    guarded(job, [&](Session &session) {
        checkMarkerEdits(session);
        const auto marker = sizedCopy(from, "a marker");
        wire::Marker out{requiredText(marker.type, "a marker's type"),
                         optionalText(marker.name, "a marker's name"), marker.position};
        if (marker.property_count > (marker.properties ? mostProperties : 0))
            throw Breach("a marker's properties are null or too many");
        for (std::uint32_t i = 0; i < marker.property_count; ++i)
            out.properties.push_back(
                {requiredText(marker.properties[i].key, "the key of a marker's property"),
                 requiredText(marker.properties[i].value, "the value of a marker's property")});
        session.done.addedMarkers.push_back(std::move(out));
    });
}

void changeMarker(const warren_job *job, wire::MarkerChange change) {
    guarded(job, [&](Session &session) {
        checkMarkerEdits(session);
        session.done.markerChanges.push_back(change);
    });
}

void prepared(const warren_job *job) {
    guarded(job, [](Session &session) { session.done.prepareMicroseconds += session.lap(); });
}

std::vector<warren_point> copyPoints(const warren_point *points, std::uint32_t count) {
    if (count > (points ? mostPoints : 0))
        throw Breach("a path is null or too long");
    return {points, points + count};
}

void report(const warren_job *job, uint32_t index, const warren_result *from) {
    guarded(job, [&](Session &session) {
        const double microseconds = session.lap();
        const auto result = sizedCopy(from, "a result");
        wire::Answer answer{index,
                            result.found,
                            result.expanded,
                            microseconds,
                            messageText(result.reason),
                            copyPoints(result.path, result.path_count),
                            copyPoints(result.route, result.route_count)};
        session.send(wire::encode(wire::Type::Answer, answer));
        session.lap();
    });
}

} // namespace

wire::Done runJob(wire::Run request, warren_status (*run)(const warren_job *)) {
    const wire::Window window = request.window;
    unsigned char *memory = sharedMemory(window.memoryBytes);
    Session session{std::move(request), reinterpret_cast<wire::Control *>(memory)};
    JobBuffers buffers(session.request, memory);
    session.traits = buffers.traits;

    warren_job job{
        .struct_size = sizeof(warren_job),
        .flags = session.request.flags,
        .seed = session.request.seed,
        .params = buffers.params,
        .tiles = buffers.tiles,
        .mask = buffers.mask,
        .traits = buffers.traits,
        .width = window.width,
        .height = window.height,
        .stride = buffers.stride,
        .margin = window.margin,
        .origin_x = window.x,
        .origin_y = window.y,
        .map_width = window.mapWidth,
        .map_height = window.mapHeight,
        .markers = buffers.markers,
        .marker_count = uint32_t(session.request.markers.size()),
        .moves = session.request.moves,
        .queries = buffers.queries,
        .query_count = uint32_t(session.request.queries.size()),
        .trace = buffers.trace,
        .progress = progress,
        .fail = fail,
        .warn = warn,
        .need_kind = needKind,
        .add_marker = addMarker,
        .move_marker = [](const warren_job *self, uint32_t index,
                          warren_point to) { changeMarker(self, {index, 0, to}); },
        .remove_marker = [](const warren_job *self, uint32_t index) { changeMarker(self, {index, 1, {}}); },
        .prepared = prepared,
        .report = report,
        .get_extension = [](const warren_job *, const char *) -> const void * { return nullptr; },
        .host_data = &session,
    };
    const warren_job *lent = buffers.lend(job);

    session.lap();
    try {
        session.done.status = run(lent);
    } catch (const std::exception &error) {
        session.breach = std::string("an uncaught exception left run: ") + messageText(error.what());
    } catch (...) {
        session.breach = "an uncaught exception left run";
    }
    if (!session.breach.empty())
        return {.status = WARREN_FAILED, .message = session.breach};
    send(session.unsent);
    buffers.takeBack();
    session.done.traceCount = buffers.trace ? buffers.trace->count : 0;
    return std::move(session.done);
}

} // namespace warren::worker

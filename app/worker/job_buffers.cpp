#include "job_buffers.h"

namespace warren::worker {
namespace {

int tilesBetweenRows(Guard guard) {
    return guard == Guard::WallBetweenRows || guard == Guard::FloorBetweenRows ? 32 : 0;
}

} // namespace

JobBuffers::JobBuffers(wire::Run &request, unsigned char *sharedMemory)
    : stride(request.window.stride + tilesBetweenRows(request.guard)), m_guard(request.guard),
      m_window(request.window), m_shared(sharedMemory) {
    const bool floorBetween = m_guard == Guard::FloorBetweenRows;
    tiles = lendRows(m_window.tilesOffset, floorBetween ? WARREN_TILE_FLOOR : WARREN_TILE_WALL,
                     "job->tiles and its margin");
    if (m_window.maskOffset)
        mask = lendRows(m_window.maskOffset, floorBetween, "job->mask and its margin");
    traits = lend(request.traits.data(), request.traits.size(), "job->traits");
    for (const wire::Value &value : request.values)
        m_values.push_back({value.integer, value.real, lendText(value.text)});
    params = lend(m_values.data(), m_values.size(), "job->params");
    lendMarkers(request.markers);
    lendQueries(request.queries);
    if (m_window.traceOffset)
        lendTrace();
}

void *JobBuffers::guarded(std::size_t bytes, const char *name) {
    // Wide enough that a read many rows away cannot jump over it.
    const std::size_t reach = std::size_t(stride) * 64;
    const auto touching =
        m_guard == Guard::Before ? GuardedBlock::Touching::GuardBefore : GuardedBlock::Touching::GuardAfter;
    wire::Done fault{.status = WARREN_FAILED, .message = std::string("it read or wrote outside ") + name};
    return m_blocks.emplace_back(bytes, reach, touching, wire::encode(wire::Type::Done, fault)).data();
}

std::uint8_t *JobBuffers::lendRows(std::uint64_t offset, std::uint8_t between, const char *name) {
    std::uint8_t *first = m_shared + offset;
    if (m_guard != Guard::None) {
        const std::size_t rows = m_window.height + 2 * m_window.margin;
        auto *copy = static_cast<std::uint8_t *>(guarded(rows * stride, name));
        for (std::size_t y = 0; y < rows; ++y) {
            std::uint8_t *end = std::copy_n(first + y * m_window.stride, m_window.stride, copy + y * stride);
            std::fill_n(end, tilesBetweenRows(m_guard), between);
        }
        first = copy;
    }
    return first + std::size_t(m_window.margin) * stride + m_window.margin;
}

void JobBuffers::lendMarkers(const std::vector<wire::Marker> &from) {
    for (const wire::Marker &marker : from) {
        std::vector<warren_property> &properties = m_properties.emplace_back();
        for (const wire::Property &property : marker.properties)
            properties.push_back({lendText(property.key), lendText(property.value)});
        m_markers.push_back(
            {.struct_size = sizeof(warren_marker),
             .property_count = uint32_t(properties.size()),
             .type = lendText(marker.type),
             .name = lendText(marker.name),
             .position = marker.position,
             .properties = lend(properties.data(), properties.size(), "a marker's properties")});
        m_markerList.push_back(lend(&m_markers.back(), 1, "a marker"));
    }
    m_markerList.push_back(nullptr);
    markers = lend(m_markerList.data(), m_markerList.size(), "job->markers");
}

void JobBuffers::lendQueries(const std::vector<wire::Query> &from) {
    for (const wire::Query &query : from) {
        m_queries.push_back({.struct_size = sizeof(warren_query),
                             .goal_count = uint32_t(query.goals.size()),
                             .goals = lend(query.goals.data(), query.goals.size(), "a query's goals"),
                             .start = query.start});
        m_queryList.push_back(lend(&m_queries.back(), 1, "a query"));
    }
    m_queryList.push_back(nullptr);
    queries = lend(m_queryList.data(), m_queryList.size(), "job->queries");
}

void JobBuffers::lendTrace() {
    void *events = m_guard == Guard::None
                       ? m_shared + m_window.traceOffset
                       : guarded(m_window.traceCapacity * sizeof(warren_event), "the trace's events");
    m_trace = {static_cast<warren_event *>(events), uint32_t(m_window.traceCapacity), 0};
    trace = lend(&m_trace, 1, "job->trace");
}

void JobBuffers::takeBack() {
    if (m_guard == Guard::None)
        return;
    // With the margin, so that the host sees a write to it.
    const std::uint8_t *first = tiles - std::size_t(m_window.margin) * stride - m_window.margin;
    const std::size_t rows = m_window.height + 2 * m_window.margin;
    for (std::size_t y = 0; y < rows; ++y)
        std::copy_n(first + y * stride, m_window.stride,
                    m_shared + m_window.tilesOffset + y * m_window.stride);
    if (trace)
        std::copy_n(m_trace.events, std::min(trace->count, m_trace.capacity),
                    reinterpret_cast<warren_event *>(m_shared + m_window.traceOffset));
}

} // namespace warren::worker

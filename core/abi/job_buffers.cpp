#include "abi/job_buffers.h"

namespace warren::abi {
namespace {

int tilesBetweenRows(Guard guard) {
    return guard == Guard::WallBetweenRows || guard == Guard::FloorBetweenRows ? 32 : 0;
}

} // namespace

JobBuffers::JobBuffers(wire::Run &request, std::uint8_t *sharedMemory, HostLink &host)
    : stride(request.window.stride + tilesBetweenRows(request.guard)), m_guard(request.guard),
      m_window(request.window), m_shared(sharedMemory), m_host(host) {
    const bool floorBetween = m_guard == Guard::FloorBetweenRows;
    tiles = lendRows(m_window.tilesOffset, floorBetween ? WARREN_TILE_FLOOR : WARREN_TILE_WALL,
                     "job->tiles and its margin");
    if (m_window.maskOffset)
        mask = lendRows(m_window.maskOffset, floorBetween, "job->mask and its margin");
    traits = lend(request.kinds.traits.data(), request.kinds.traits.size(), "job->traits");
    for (const wire::Value &value : request.values)
        m_values.push_back({value.integer, value.real, lendText(value.text)});
    params = lend(m_values.data(), m_values.size(), "job->params");
    for (const wire::Asset &asset : request.assets)
        m_assets[asset.key] = {sizeof(warren_asset), uint32_t(asset.bytes.size()),
                               lend(asset.bytes.c_str(), asset.bytes.size() + 1, "an asset")};
    latestMarkers = markers = lendMarkers(request.markers, m_markers);
    lendQueries(request.queries);
    if (m_window.traceOffset)
        lendTrace();
}

void *JobBuffers::guarded(std::size_t bytes, const char *name) {
    // Wide enough that a read many rows away cannot jump over it.
    const std::size_t reach = std::size_t(stride) * 64;
    return m_host.guardedMemory(bytes, reach, name);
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

const warren_marker *const *JobBuffers::lendMarkers(std::vector<wire::Marker> from, MarkerBuffers &buffers) {
    buffers = {std::move(from)};
    for (const wire::Marker &marker : buffers.source) {
        std::vector<warren_property> &properties = buffers.properties.emplace_back();
        for (const wire::Property &property : marker.properties)
            properties.push_back({lendText(property.key), lendText(property.value)});
        buffers.markers.push_back(
            {.struct_size = sizeof(warren_marker),
             .property_count = uint32_t(properties.size()),
             .type = lendText(marker.type),
             .name = lendText(marker.name),
             .position = marker.position,
             .properties = lend(properties.data(), properties.size(), "a marker's properties")});
        buffers.list.push_back(lend(&buffers.markers.back(), 1, "a marker"));
    }
    buffers.list.push_back(nullptr);
    return lend(buffers.list.data(), buffers.list.size(), "job->markers");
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

const warren_asset *JobBuffers::asset(const std::string &key) const {
    const auto found = m_assets.find(key);
    return found == m_assets.end() ? nullptr : &found->second;
}

void JobBuffers::refresh(wire::StepReply reply) {
    std::ranges::copy(reply.kinds.traits, traits);
    latestMarkers = lendMarkers(std::move(reply.markers), m_latestMarkers);
    if (m_guard == Guard::None)
        return;
    const std::uint8_t *first =
        m_shared + m_window.tilesOffset + std::size_t(m_window.margin) * m_window.stride + m_window.margin;
    for (std::ptrdiff_t y = 0; y < m_window.height; ++y)
        std::copy_n(first + y * m_window.stride, m_window.width, tiles + y * stride);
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

} // namespace warren::abi

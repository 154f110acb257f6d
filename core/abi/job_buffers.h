#pragma once

#include "abi/host_link.h"

#include <warren_assets.h>

#include <deque>
#include <map>
#include <span>

namespace warren::abi {

/// All that a job points to, in the ABI's shapes. As a rule that lies in the request and in the shared
/// memory. Under a Guard each buffer is a copy, alone between guard pages.
class JobBuffers {
public:
    JobBuffers(wire::Run &request, std::uint8_t *sharedMemory, HostLink &host);

    /// The job itself is the last of its buffers.
    const warren_job *lend(warren_job &job) { return lend(&job, 1, "the job"); }
    /// Brings the tiles and the trace into the shared memory, if the plugin had copies.
    void takeBack();
    /// Shows the plugin what a step has made.
    void refresh(wire::StepReply reply);
    /// Null if the job has none of this key.
    const warren_asset *asset(const std::string &key) const;

    int stride;
    /// These two point at the area's top-left tile.
    std::uint8_t *tiles = nullptr;
    const std::uint8_t *mask = nullptr;
    warren_traits *traits = nullptr;
    const warren_value *params = nullptr;
    const warren_marker *const *markers = nullptr;
    const warren_marker *const *latestMarkers = nullptr;
    const warren_query *const *queries = nullptr;
    warren_trace *trace = nullptr;

private:
    /// Deques, whose items stay where they are as more come.
    struct MarkerBuffers {
        std::vector<wire::Marker> source;
        std::deque<std::vector<warren_property>> properties;
        std::deque<warren_marker> markers;
        std::vector<const warren_marker *> list;
    };

    void *guarded(std::size_t bytes, const char *name);
    template <typename Item>
    Item *lend(Item *items, std::size_t count, const char *name) {
        if (m_guard == Guard::None)
            return items;
        auto *copy =
            static_cast<std::remove_const_t<Item> *>(guarded(std::span(items, count).size_bytes(), name));
        std::copy_n(items, count, copy);
        return copy;
    }
    const char *lendText(const std::string &text) { return lend(text.c_str(), text.size() + 1, "a string"); }
    std::uint8_t *lendRows(std::uint64_t offset, std::uint8_t between, const char *name);
    const warren_marker *const *lendMarkers(std::vector<wire::Marker> from, MarkerBuffers &buffers);
    void lendQueries(const std::vector<wire::Query> &from);
    void lendTrace();

    Guard m_guard;
    wire::Window m_window;
    std::uint8_t *m_shared;
    HostLink &m_host;

    std::vector<warren_value> m_values;
    std::map<std::string, warren_asset> m_assets;
    MarkerBuffers m_markers, m_latestMarkers;
    std::deque<warren_query> m_queries;

    std::vector<const warren_query *> m_queryList;
    warren_trace m_trace{};
};

} // namespace warren::abi

#include "editing/history.h"

#include "model/marker_ids.h"

namespace warren {
namespace {

std::int64_t bytesBeyond(const Map &map, const Map &before) {
    std::int64_t bytes = std::int64_t(sizeof map) + map.tiles.bytesBeyond(before.tiles) +
                         map.pins.grid().bytesBeyond(before.pins.grid()) +
                         map.drawn.grid().bytesBeyond(before.drawn.grid());
    if (!map.markers.isSharedWith(before.markers))
        bytes += map.markers.size() * std::int64_t(sizeof(Marker));
    for (const Region &region : map.regions) {
        const Region *old = before.findRegion(region.name);
        bytes += region.mask.grid().bytesBeyond(old ? old->mask.grid() : TileGrid());
    }
    for (std::ptrdiff_t i = 0; i < map.art.layers.size(); ++i)
        bytes += map.art.layers[i].cells.bytesBeyond(before.art.layers.value(i).cells);
    return bytes;
}

} // namespace

History::History(Map first, const Text &name, std::int64_t budget)
    : m_entries{{name, withMarkerIds(std::move(first))}}, m_budget(budget) {}

bool History::push(const Text &name, Map map) {
    if (map == this->map())
        return false;
    map = withMarkerIdsAfter(this->map(), std::move(map));
    for (; canRedo(); m_entries.removeLast())
        m_bytes -= m_entries.last().bytes;
    const std::int64_t bytes = bytesBeyond(map, this->map());
    m_entries.append({name, std::move(map), ++m_lastSerial, bytes});
    m_bytes += bytes;
    while (m_bytes > m_budget && m_entries.size() > 2) {
        m_entries.remove(0);
        m_bytes -= std::exchange(m_entries.first().bytes, 0);
    }
    m_index = int(m_entries.size()) - 1;
    return true;
}

void History::goTo(int index) {
    const MarkerLedger latest = map().ledger;
    m_index = std::clamp(index, 0, int(m_entries.size()) - 1);
    // A marker whose placing is undone may have been exported, so its id stays used.
    mergeLedger(m_entries[m_index].map.ledger, latest);
}

} // namespace warren

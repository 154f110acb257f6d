#include "editing/history.h"

#include "model/marker_ids.h"

namespace warren {
namespace {

qint64 bytesBeyond(const Map &map, const Map &before) {
    qint64 bytes = qint64(sizeof map) + map.tiles.bytesBeyond(before.tiles) +
                   map.pins.grid().bytesBeyond(before.pins.grid()) +
                   map.drawn.grid().bytesBeyond(before.drawn.grid());
    if (!map.markers.isSharedWith(before.markers))
        bytes += map.markers.size() * qint64(sizeof(Marker));
    for (const Region &region : map.regions) {
        const Region *old = before.findRegion(region.name);
        bytes += region.mask.grid().bytesBeyond(old ? old->mask.grid() : TileGrid());
    }
    return bytes;
}

} // namespace

History::History(Map first, const QString &name, qint64 budget)
    : m_entries{{name, withMarkerIds(std::move(first))}}, m_budget(budget) {}

bool History::push(const QString &name, Map map) {
    if (map == this->map())
        return false;
    map = withMarkerIdsAfter(this->map(), std::move(map));
    while (canRedo())
        m_bytes -= m_entries.takeLast().bytes;
    const qint64 bytes = bytesBeyond(map, this->map());
    m_entries.append({name, std::move(map), ++m_lastSerial, bytes});
    m_bytes += bytes;
    while (m_bytes > m_budget && m_entries.size() > 2) {
        m_entries.removeFirst();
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

#pragma once

#include "model/map.h"

namespace warren {

/// Named snapshots of a map. Undo and redo only move an index, whatever the size of the edit.
/// Every marker of every snapshot has its lasting id.
class History {
public:
    static constexpr std::int64_t defaultBudget = std::int64_t(1) << 30;

    struct Entry {
        Text name;
        Map map;
        /// Never reused in one history, so it tells whether the current state is the saved one.
        std::uint64_t serial = 0;
        /// What it holds beyond the entry before it.
        std::int64_t bytes = 0;
    };

    /// Past `budget` bytes the oldest steps are forgotten, but never the last one.
    History(Map first, const Text &name, std::int64_t budget = defaultBudget);

    const Map &map() const { return m_entries[m_index].map; }
    std::uint64_t serial() const { return m_entries[m_index].serial; }
    const List<Entry> &entries() const { return m_entries; }
    int index() const { return m_index; }
    bool canUndo() const { return m_index > 0; }
    bool canRedo() const { return m_index + 1 < m_entries.size(); }

    /// Drops what could be redone. An edit that changes nothing is no step, and returns false.
    bool push(const Text &name, Map map);
    void goTo(int index);

private:
    List<Entry> m_entries;
    int m_index = 0;
    std::uint64_t m_lastSerial = 0;
    std::int64_t m_budget;
    std::int64_t m_bytes = 0;
};

} // namespace warren

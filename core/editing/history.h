#pragma once

#include "model/map.h"

#include <functional>

namespace warren {

/// Named snapshots of a map. Undo and redo only move an index, whatever the size of the edit.
/// Every marker of every snapshot has its lasting id.
class History {
public:
    static constexpr std::int64_t defaultBudget = std::int64_t(1) << 30;

    using Change = std::function<Map(const Map &)>;

    /// What an amendment found in an entry.
    struct Former {
        int amendment = 0;
        Map map;
        std::uint64_t serial = 0;
    };

    struct Entry {
        Text name;
        Map map;
        /// Never reused in one history, so it tells whether the current state is the saved one.
        std::uint64_t serial = 0;
        /// What it holds beyond the entry before it.
        std::int64_t bytes = 0;
        /// Tells it from all other entries, and unlike the serial outlasts an amendment.
        std::uint64_t step = 0;
        /// How many amendments its map has had. It gets the later ones when it is next passed.
        int amended = 0;
        std::vector<Former> formers = {};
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

    /// Makes a change in every snapshot, so that it is no step, and returns its number. Where the amendment
    /// that it `reverses` was a snapshot's latest, that is taken back instead, with all that it had removed.
    int amend(Change change, std::optional<int> reverses = {});
    int amendments() const { return int(m_amendments.size()); }
    /// For a map that was made from a snapshot when there were only so many amendments.
    Map withAmendmentsFrom(int first, Map map) const;

private:
    struct Amendment {
        Change change;
        std::optional<int> reverses;
    };

    void amendNext(Entry &entry, const Amendment &amendment);
    void catchUp(Entry &entry);

    std::vector<Amendment> m_amendments;
    List<Entry> m_entries;
    int m_index = 0;
    std::uint64_t m_lastSerial = 0;
    std::int64_t m_budget;
    std::int64_t m_bytes = 0;
};

} // namespace warren

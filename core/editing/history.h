#pragma once

#include "model/map.h"

namespace warren {

/// Named snapshots of a map. Undo and redo only move an index, whatever the size of the edit.
/// Every marker of every snapshot has its lasting id.
class History {
public:
    static constexpr qint64 defaultBudget = qint64(1) << 30;

    struct Entry {
        QString name;
        Map map;
        /// Never reused in one history, so it tells whether the current state is the saved one.
        quint64 serial = 0;
        /// What it holds beyond the entry before it.
        qint64 bytes = 0;
    };

    /// Past `budget` bytes the oldest steps are forgotten, but never the last one.
    History(Map first, const QString &name, qint64 budget = defaultBudget);

    const Map &map() const { return m_entries[m_index].map; }
    quint64 serial() const { return m_entries[m_index].serial; }
    const QList<Entry> &entries() const { return m_entries; }
    int index() const { return m_index; }
    bool canUndo() const { return m_index > 0; }
    bool canRedo() const { return m_index + 1 < m_entries.size(); }

    /// Drops what could be redone. An edit that changes nothing is no step, and returns false.
    bool push(const QString &name, Map map);
    void goTo(int index);

private:
    QList<Entry> m_entries;
    int m_index = 0;
    quint64 m_lastSerial = 0;
    qint64 m_budget;
    qint64 m_bytes = 0;
};

} // namespace warren

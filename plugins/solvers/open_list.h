#pragma once

#include "solvers/grid.h"

namespace warren::plugins {

/// A priority queue for searches whose keys never fall below the last one taken. Entries wait unsorted
/// in a ring of buckets, and only the first bucket is put in order, so that adding and taking cost
/// about the same however many wait. Of equal keys the newest comes first, which on open ground
/// sends A* straight to the goal.
class OpenList {
public:
    struct Entry {
        Length key;
        int16_t x, y;
        int next; ///< In its bucket.
    };

    /// No key may exceed the last one taken by more than `greatestRise`. `grain` is the difference
    /// between keys that is worth a bucket of its own.
    OpenList(Length greatestRise, Length grain) : m_shift(std::bit_width(grain) - 1) {
        while (greatestRise >> m_shift > mostBuckets - 2)
            ++m_shift;
        m_heads.resize(std::max<size_t>(64, std::bit_ceil((greatestRise >> m_shift) + 2)));
        m_occupied.resize(m_heads.size() / 64);
        m_ringMask = m_heads.size() - 1;
    }

    void reset(Length key, Point tile) {
        std::fill(m_occupied.begin(), m_occupied.end(), 0);
        m_pool.clear();
        m_free = none;
        m_waiting = 0;
        m_bucket = key >> m_shift;
        m_first.assign(1, {key, int16_t(tile.x), int16_t(tile.y), none});
    }

    bool empty() const { return m_first.empty() && m_waiting == 0; }

    void push(Length key, Point tile) {
        Entry entry{key, int16_t(tile.x), int16_t(tile.y), none};
        if (key >> m_shift == m_bucket) {
            insertInOrder(entry);
            return;
        }
        const size_t slot = key >> m_shift & m_ringMask;
        const uint64_t bit = uint64_t(1) << slot % 64;
        entry.next = m_occupied[slot / 64] & bit ? m_heads[slot] : none;
        m_occupied[slot / 64] |= bit;
        ++m_waiting;
        if (m_free == none) {
            m_heads[slot] = int(m_pool.size());
            m_pool.push_back(entry);
        } else {
            m_heads[slot] = std::exchange(m_free, m_pool[m_free].next);
            m_pool[m_heads[slot]] = entry;
        }
    }

    /// The list must not be empty.
    const Entry &top() {
        if (m_first.empty())
            openNextBucket();
        return m_first.back();
    }

    Entry pop() {
        const Entry entry = top();
        m_first.pop_back();
        return entry;
    }

private:
    static constexpr int none = -1;
    static constexpr Length mostBuckets = 1 << 15;

    void insertInOrder(const Entry &entry) {
        size_t place = m_first.size();
        m_first.push_back(entry);
        for (; place > 0 && m_first[place - 1].key < entry.key; --place)
            m_first[place] = m_first[place - 1];
        m_first[place] = entry;
    }

    void openNextBucket() {
        size_t slot = m_bucket & m_ringMask;
        uint64_t bits = m_occupied[slot / 64] & ~uint64_t(0) << slot % 64;
        while (bits == 0) {
            slot = (slot + 64) & m_ringMask;
            bits = m_occupied[slot / 64];
        }
        slot = slot / 64 * 64 + std::countr_zero(bits);
        m_occupied[slot / 64] &= ~(uint64_t(1) << slot % 64);

        for (int at = m_heads[slot]; at != none; --m_waiting) {
            m_first.push_back(m_pool[at]);
            m_pool[at].next = std::exchange(m_free, at);
            at = m_first.back().next;
        }
        m_bucket = m_first.front().key >> m_shift;
        if (m_first.size() == 1)
            return;
        std::reverse(m_first.begin(), m_first.end());
        const auto later = [](const Entry &a, const Entry &b) { return a.key > b.key; };
        const auto unsorted = std::is_sorted_until(m_first.begin(), m_first.end(), later);
        if (m_first.end() - unsorted > 64) {
            std::stable_sort(m_first.begin(), m_first.end(), later);
            return;
        }
        for (auto entry = unsorted; entry != m_first.end(); ++entry)
            std::rotate(std::upper_bound(m_first.begin(), entry, *entry, later), entry, entry + 1);
    }

    int m_shift;
    size_t m_ringMask = 0;
    Length m_bucket = 0;        // The number of the first bucket.
    std::vector<Entry> m_first; // Its entries, with the least key last.
    std::vector<Entry> m_pool;  // Those of the other buckets, in linked lists.
    std::vector<int> m_heads;
    std::vector<uint64_t> m_occupied;
    int m_free = none;
    size_t m_waiting = 0;
};

} // namespace warren::plugins

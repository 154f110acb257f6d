#pragma once

#include <cstddef>
#include <cstdint>
#include <numeric>
#include <vector>

namespace warren::plugins {

/// Union-find over the numbers from 0.
class DisjointSets {
public:
    explicit DisjointSets(size_t count = 0) : m_parents(count), m_ranks(count) {
        std::iota(m_parents.begin(), m_parents.end(), 0);
    }

    /// Returns the new member, which is in a set of its own.
    int add() {
        m_parents.push_back(int(m_parents.size()));
        m_ranks.push_back(0);
        return m_parents.back();
    }

    /// The root of a member's set.
    int find(int member) {
        // Two steps without a test reach nearly every root, so the loop is easy to predict.
        int root = m_parents[m_parents[member]];
        while (m_parents[root] != root)
            root = m_parents[root] = m_parents[m_parents[root]];
        return m_parents[member] = root;
    }

    /// Joins the sets of two different roots, and returns the one that stays a root.
    int joinRoots(int a, int b) {
        const int kept = m_ranks[a] < m_ranks[b] ? b : a;
        m_ranks[kept] += m_ranks[a] == m_ranks[b];
        return m_parents[a ^ b ^ kept] = kept;
    }

    /// Returns whether the two were in different sets.
    bool join(int a, int b) {
        a = find(a);
        b = find(b);
        if (a != b)
            joinRoots(a, b);
        return a != b;
    }

private:
    std::vector<int> m_parents;
    std::vector<uint16_t> m_ranks;
};

} // namespace warren::plugins

#pragma once

#include <numeric>
#include <vector>

namespace warren::plugins {

/// Union-find over the numbers from 0. The root of a set is its smallest member.
class DisjointSets {
public:
    explicit DisjointSets(size_t count = 0) : m_parents(count) {
        std::iota(m_parents.begin(), m_parents.end(), 0);
    }

    /// Returns the new member, which is in a set of its own.
    int add() {
        m_parents.push_back(int(m_parents.size()));
        return m_parents.back();
    }

    int find(int member) {
        while (m_parents[member] != member)
            member = m_parents[member] = m_parents[m_parents[member]];
        return member;
    }

    /// Returns whether the two were in different sets.
    bool join(int a, int b) {
        a = find(a);
        b = find(b);
        m_parents[a < b ? b : a] = a < b ? a : b;
        return a != b;
    }

private:
    std::vector<int> m_parents;
};

} // namespace warren::plugins

#pragma once

#include "base/text.h"

#include <map>

namespace warren {

/// A Shared map from texts, in their order.
template <typename Value>
class Dictionary {
public:
    Dictionary() = default;
    Dictionary(std::initializer_list<std::pair<const Text, Value>> entries) : m_entries(Entries(entries)) {}

    std::ptrdiff_t size() const { return std::ssize(*m_entries); }
    bool isEmpty() const { return m_entries->empty(); }
    auto begin() const { return m_entries->begin(); }
    auto end() const { return m_entries->end(); }

    /// Null if it is not there.
    const Value *find(const Text &key) const {
        const auto found = m_entries->find(key);
        return found == end() ? nullptr : &found->second;
    }
    bool contains(const Text &key) const { return find(key); }
    Value value(const Text &key, const Value &fallback = {}) const {
        const Value *found = find(key);
        return found ? *found : fallback;
    }
    List<Text> keys() const {
        List<Text> keys;
        for (const auto &entry : *this)
            keys << entry.first;
        return keys;
    }

    /// Adds the key if it is missing.
    Value &operator[](const Text &key) { return m_entries.edited()[key]; }
    void remove(const Text &key) {
        if (contains(key))
            m_entries.edited().erase(key);
    }

    template <typename Predicate>
    void removeIf(Predicate goes) {
        std::erase_if(m_entries.edited(), [&](const auto &entry) { return goes(entry.first, entry.second); });
    }

    bool operator==(const Dictionary &) const = default;

private:
    using Entries = std::map<Text, Value, std::less<std::string>>;
    Shared<Entries> m_entries;
};

/// Values by key, as a user would type them.
using Values = Dictionary<Text>;

/// The keys of a stored object that this version does not know, each with its value as JSON.
using UnknownKeys = Dictionary<Text>;

} // namespace warren

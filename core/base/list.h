#pragma once

#include "base/bridge.h"
#include "base/shared.h"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <span>
#include <utility>
#include <vector>

namespace warren {

/// A Shared vector with signed indices. Access that is not const makes the list its own first, so read
/// through a const one.
template <typename T>
class List {
public:
    using value_type = T;
    using Index = std::ptrdiff_t;

    List() = default;
    List(std::initializer_list<T> items) : List(items.begin(), items.end()) {}
    explicit List(Index count, const T &item = {}) : List(std::vector<T>(std::size_t(count), item)) {}
    template <std::input_iterator Iterator>
    List(Iterator first, Iterator last) : List(std::vector<T>(first, last)) {}
    explicit List(std::vector<T> items) : m_items(std::move(items)) { refresh(); }
    WARREN_BRIDGED(List)

    List(const List &) = default;
    List(List &&other) noexcept { swap(other); }
    List &operator=(List other) noexcept {
        swap(other);
        return *this;
    }

    Index size() const { return m_size; }
    bool isEmpty() const { return m_size == 0; }

    const T *begin() const { return m_data; }
    const T *end() const { return m_data + m_size; }
    const T &operator[](Index index) const {
        return std::span(m_data, std::size_t(m_size))[std::size_t(index)];
    }
    const T &at(Index index) const { return (*this)[index]; }
    const T &first() const { return at(0); }
    const T &last() const { return at(m_size - 1); }
    T *begin() {
        return isEmpty() ? nullptr : change([](auto &) {}).m_data;
    }
    T *end() { return begin() + m_size; }
    T &operator[](Index index) { return std::span(begin(), std::size_t(m_size))[std::size_t(index)]; }
    T &first() { return (*this)[0]; }
    T &last() { return (*this)[m_size - 1]; }

    /// `fallback` where there is no such index.
    T value(Index index, const T &fallback = {}) const {
        return index >= 0 && index < m_size ? at(index) : fallback;
    }
    /// -1 if it is not there.
    Index indexOf(const T &item) const {
        const T *found = std::find(begin(), end(), item);
        return found == end() ? -1 : found - begin();
    }
    bool contains(const T &item) const { return indexOf(item) >= 0; }
    /// The items from this one on.
    List mid(Index first) const { return {begin() + std::min(first, m_size), end()}; }

    void append(T item) {
        change([&](auto &items) { items.push_back(std::move(item)); });
    }
    void insert(Index index, T item) {
        change([&](auto &items) { items.insert(items.begin() + index, std::move(item)); });
    }
    void remove(Index index) {
        change([&](auto &items) { items.erase(items.begin() + index); });
    }
    void removeLast() { remove(m_size - 1); }
    /// Asks about each item once, in order, and returns how many went. If none does, the list stays shared.
    template <typename Predicate>
    Index removeIf(Predicate goes) {
        const Index before = m_size,
                    first = std::find_if(m_data, m_data + m_size, [&](const T &item) { return goes(item); }) -
                            m_data;
        if (first == m_size)
            return 0;
        change([&](auto &items) {
            auto kept = items.begin() + first;
            for (auto each = kept + 1; each != items.end(); ++each)
                if (!goes(std::as_const(*each)))
                    *kept++ = std::move(*each);
            items.erase(kept, items.end());
        });
        return before - m_size;
    }
    void clear() { *this = {}; }
    void reserve(Index count) {
        change([&](auto &items) { items.reserve(std::size_t(count)); });
    }

    List &operator<<(T item) {
        append(std::move(item));
        return *this;
    }
    List &operator+=(List more) {
        if (isEmpty())
            return *this = std::move(more);
        return change(
            [&](auto &items) { items.insert(items.end(), more.m_data, more.m_data + more.m_size); });
    }
    friend List operator+(List list, const List &more) { return list += more; }

    bool isSharedWith(const List &other) const { return m_items.isSharedWith(other.m_items); }
    bool operator==(const List &other) const { return m_items == other.m_items; }
    friend bool operator<(const List &a, const List &b) {
        return std::lexicographical_compare(a.begin(), a.end(), b.begin(), b.end());
    }

private:
    template <typename Edit>
    List &change(Edit edit) {
        std::vector<T> &items = m_items.edited();
        m_data = items.data();
        edit(items);
        m_data = items.data();
        m_size = std::ssize(items);
        return *this;
    }
    void refresh() {
        change([](auto &) {});
    }
    void swap(List &other) noexcept {
        std::swap(m_items, other.m_items);
        std::swap(m_data, other.m_data);
        std::swap(m_size, other.m_size);
    }

    Shared<std::vector<T>> m_items;
    // Kept beside the vector, so that reading a tile follows two pointers fewer.
    T *m_data = nullptr;
    Index m_size = 0;
};

} // namespace warren

#pragma once

#include "common/basics.h"

namespace warren::plugins {

/// A value for each tile of a rectangle.
template <typename Value>
class Patch {
public:
    explicit Patch(Rect bounds = {}, Value value = {})
        : m_bounds(bounds), m_values(size_t(bounds.width) * size_t(bounds.height), value) {}

    Rect bounds() const { return m_bounds; }
    /// Row by row.
    const std::vector<Value> &values() const { return m_values; }
    int indexOf(Point tile) const { return (tile.y - m_bounds.y) * m_bounds.width + tile.x - m_bounds.x; }

    Value &operator[](Point tile) { return m_values[size_t(indexOf(tile))]; }
    const Value &operator[](Point tile) const { return m_values[size_t(indexOf(tile))]; }
    /// Takes any position.
    Value at(Point tile, Value beyond = {}) const { return m_bounds.contains(tile) ? (*this)[tile] : beyond; }
    void fill(Rect tiles, Value value) {
        (tiles & m_bounds).forEach([&](Point tile) { (*this)[tile] = value; });
    }

private:
    Rect m_bounds;
    std::vector<Value> m_values;
};

} // namespace warren::plugins

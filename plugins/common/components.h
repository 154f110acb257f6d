#pragma once

#include "common/basics.h"

#include <functional>
#include <span>

namespace warren::plugins {

/// Tiles of one row, from `left` up to but not including `right`.
struct Run {
    int16_t y, left, right;
    int component;
};

/// The four-way connected pieces of a set of tiles, numbered in reading order. It labels runs
/// instead of tiles, which takes a fraction of the time and memory.
class Components {
public:
    /// Sets `row[i]` to 1 if the tile at `bounds.x + i`, `y` is in the set, otherwise to 0.
    using RowReader = std::function<void(int y, uint8_t *row)>;

    Components(Job &job, Rect bounds, const RowReader &read);

    int count() const { return int(m_sizes.size()); }
    int size(int component) const { return m_sizes[component]; }
    /// -1 if there is none.
    int largest() const;
    /// The component that holds a tile, or -1.
    int at(Point tile) const;
    /// In reading order.
    std::span<const Run> runs() const { return m_runs; }

private:
    Rect m_bounds;
    std::vector<Run> m_runs;
    std::vector<int> m_rowStarts;
    std::vector<int> m_sizes;
};

enum class Scope {
    Writable, ///< Only writable tiles count.
    Area,     ///< All tiles of the area count.
    Window,   ///< Those within `windowMargin` of it count too.
};

/// How far Scope::Window looks around the area.
inline int windowMargin(const Job &job) {
    return std::min(2, job->margin);
}

/// The pieces of walkable ground. A locked door joins its two sides.
Components walkableComponents(Job &job, Scope scope);

/// The pieces of the area that can be walked without any key.
Components unlockedComponents(Job &job);

/// Sets `row[x]` to whether the tile at x,y can be opened, for each x of the area.
void readOpenable(const Job &job, int y, uint8_t *row);

/// Sets `row[i]` to whether the tile at `left + i`, `y` is walkable, for each i below `count`.
void readWalkable(const Job &job, int left, int y, int count, uint8_t *row);

} // namespace warren::plugins

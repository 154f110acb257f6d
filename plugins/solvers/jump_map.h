#pragma once

#include "solvers/grid.h"

namespace warren::plugins {

/// For each straight direction, a bit a tile that says where a jump must stop: at a wall, or where an
/// obstacle beside the way ends. A jump then skips up to 64 tiles an instruction.
class JumpMap {
public:
    explicit JumpMap(Job &job);

    /// The number of steps from a tile to the next stop.
    template <int Direction>
    int stepsToStop(Point from) const {
        constexpr bool horizontal = Direction % 2 == 0;
        const Lines &lines = m_stops[Direction];
        const uint64_t *line = lines.line(horizontal ? from.y : from.x);
        const int position = (horizontal ? from.x : from.y) + 1; // Bit 0 is the margin.
        if constexpr (Direction < 2) {
            int word = (position + 1) >> 6;
            uint64_t bits = line[word] & ~uint64_t(0) << ((position + 1) & 63);
            while (bits == 0)
                bits = line[++word];
            return word * 64 + std::countr_zero(bits) - position;
        } else {
            int word = (position - 1) >> 6;
            uint64_t bits = line[word] & ~uint64_t(0) >> (63 - ((position - 1) & 63));
            while (bits == 0)
                bits = line[--word];
            return position - (word * 64 + 63 - std::countl_zero(bits));
        }
    }

private:
    /// The rows or the columns of the map and its margin, as bits.
    struct Lines {
        Lines() = default;
        Lines(int lineCount, int length)
            : count(lineCount), words((length + 2) / 64 + 1), bits(size_t(count + 2) * words) {}

        uint64_t *line(int number) { return &bits[size_t(number + 1) * words]; }
        const uint64_t *line(int number) const { return &bits[size_t(number + 1) * words]; }

        int count = 0, words = 0;
        std::vector<uint64_t> bits;
    };

    static Lines findStops(const Lines &open, bool forward);

    std::array<Lines, 4> m_stops;
};

} // namespace warren::plugins

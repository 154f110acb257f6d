#include "solvers/jump_map.h"
#include "common/components.h"

namespace warren::plugins {

JumpMap::JumpMap(Job &job) {
    const int width = job->width, height = job->height;
    Lines rows(height, width), columns(width, height);
    std::vector<uint8_t> walkable(size_t(rows.words) * 64);
    std::vector<uint64_t> pending(width); // The word that each column is filling.
    for (int y = 0; y < height; ++y) {
        readWalkable(job, 0, y, width, &walkable[1]);
        for (int word = 0; word < rows.words; ++word) {
            uint64_t bits = 0;
            for (int bit = 0; bit < 64; ++bit)
                bits |= uint64_t(walkable[word * 64 + bit]) << bit;
            rows.line(y)[word] = bits;
        }
        const int position = y + 1;
        for (int x = 0; x < width; ++x)
            pending[x] |= uint64_t(walkable[x + 1]) << (position & 63);
        if (position % 64 == 63 || y == height - 1) {
            job.keepAlive();
            for (int x = 0; x < width; ++x)
                columns.line(x)[position / 64] = std::exchange(pending[x], 0);
        }
    }
    for (int direction = 0; direction < 4; ++direction) {
        job.keepAlive();
        m_stops[direction] = findStops(direction % 2 == 0 ? rows : columns, direction < 2);
    }
}

JumpMap::Lines JumpMap::findStops(const Lines &open, bool forward) {
    Lines stops = open;
    for (int number = 0; number < open.count; ++number) {
        for (int word = 0; word < open.words; ++word) {
            uint64_t bits = ~open.line(number)[word];
            for (const uint64_t *beside : {open.line(number - 1), open.line(number + 1)}) {
                const uint64_t behind =
                    forward ? beside[word] << 1 | (word > 0 ? beside[word - 1] >> 63 : 0)
                            : beside[word] >> 1 | (word + 1 < open.words ? beside[word + 1] << 63 : 0);
                bits |= beside[word] & ~behind;
            }
            stops.line(number)[word] = bits;
        }
    }
    return stops;
}

} // namespace warren::plugins

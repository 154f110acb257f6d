#include "common/components.h"

#include "common/disjoint_sets.h"

#if defined(__x86_64__)
#include <tmmintrin.h>
#endif

namespace warren::plugins {
namespace {

#if defined(__x86_64__)
/// Looks up 16 tiles an instruction, until it meets one past the first 16 kinds. Returns how many it has
/// done.
[[gnu::target("ssse3")]] int readCommonKinds(const warren_traits *traits, const uint8_t *tiles, int count,
                                             uint8_t *row) {
    alignas(16) uint8_t walkable[16];
    for (int kind = 0; kind < 16; ++kind)
        walkable[kind] = (traits[kind].flags & WARREN_TRAIT_WALKABLE) != 0;
    const __m128i table = _mm_load_si128(reinterpret_cast<const __m128i *>(walkable));
    int done = 0;
    for (; done + 16 <= count; done += 16) {
        const __m128i kinds = _mm_loadu_si128(reinterpret_cast<const __m128i *>(tiles + done));
        if (_mm_movemask_epi8(_mm_adds_epu8(kinds, _mm_set1_epi8(128 - 16))))
            break;
        _mm_storeu_si128(reinterpret_cast<__m128i *>(row + done), _mm_shuffle_epi8(table, kinds));
    }
    return done;
}
#endif

} // namespace

Components::Components(Job &job, Rect bounds, const RowReader &read) : m_bounds(bounds) {
    DisjointSets sets;
    std::vector<uint8_t> row(bounds.width + 2);
    std::vector<int16_t> edges(bounds.width + 2);
    size_t above = 0;
    for (int y = bounds.y; y < bounds.bottom(); ++y) {
        if (y % 64 == 63)
            job.keepAlive();
        read(y, &row[1]);
        // Collecting the changes without a branch is what keeps noisy rows fast.
        int edgeCount = 0;
        for (int i = 0; i <= bounds.width; ++i) {
            edges[edgeCount] = int16_t(bounds.x + i);
            edgeCount += row[i] ^ row[i + 1];
        }

        const size_t rowStart = m_runs.size();
        m_rowStarts.push_back(int(rowStart));
        for (int i = 0; i < edgeCount; i += 2) {
            Run run{int16_t(y), edges[i], edges[i + 1], -1};
            while (above < rowStart && m_runs[above].right <= run.left)
                ++above;
            for (size_t other = above; other < rowStart && m_runs[other].left < run.right; ++other) {
                if (run.component < 0)
                    run.component = m_runs[other].component;
                else
                    sets.join(run.component, m_runs[other].component);
            }
            if (run.component < 0) {
                run.component = sets.add();
                m_sizes.push_back(0);
            }
            m_runs.push_back(run);
        }
        above = rowStart;
    }
    m_rowStarts.push_back(int(m_runs.size()));

    std::vector<int> numbers(m_sizes.size(), -1);
    int total = 0;
    for (int label = 0; label < int(numbers.size()); ++label) {
        int &number = numbers[sets.find(label)];
        if (number < 0)
            number = total++;
        numbers[label] = number;
    }
    m_sizes.resize(total);
    for (Run &run : m_runs) {
        run.component = numbers[run.component];
        m_sizes[run.component] += run.right - run.left;
    }
}

int Components::largest() const {
    return m_sizes.empty() ? -1 : int(std::max_element(m_sizes.begin(), m_sizes.end()) - m_sizes.begin());
}

int Components::at(Point tile) const {
    if (!m_bounds.contains(tile))
        return -1;
    const auto first = m_runs.begin() + m_rowStarts[tile.y - m_bounds.y];
    const auto last = m_runs.begin() + m_rowStarts[tile.y - m_bounds.y + 1];
    const auto run = std::partition_point(first, last, [&](const Run &each) { return each.right <= tile.x; });
    return run != last && run->left <= tile.x ? run->component : -1;
}

void readWalkable(const Job &job, int left, int y, int count, uint8_t *row) {
    const uint8_t *tiles = job->tiles + ptrdiff_t(y) * job->stride + left;
    const warren_traits *traits = job->traits;
    int i = 0;
#if defined(__x86_64__)
    if (__builtin_cpu_supports("ssse3"))
        i = readCommonKinds(traits, tiles, count, row);
#endif
    for (; i < count; ++i)
        row[i] = (traits[tiles[i]].flags & WARREN_TRAIT_WALKABLE) != 0;
}

void readOpenable(const Job &job, int y, uint8_t *row) {
    const int width = job->width;
    if (!job->mask && y > 0 && y < job->height - 1) {
        std::fill_n(row, width, 1);
        row[0] = job.canOpen(0, y);
        row[width - 1] = job.canOpen(width - 1, y);
        return;
    }
    for (int x = 0; x < width; ++x)
        row[x] = job.canOpen(x, y);
}

Components walkableComponents(Job &job, Scope scope) {
    const Rect bounds = areaOf(job).grown(scope == Scope::Window ? windowMargin(job) : 0);
    return Components(job, bounds, [&](int y, uint8_t *row) {
        readWalkable(job, bounds.x, y, bounds.width, row);
        if (scope == Scope::Writable && job->mask) {
            for (int x = 0; x < bounds.width; ++x)
                row[x] &= job->mask[ptrdiff_t(y) * job->stride + x];
        }
    });
}

Components unlockedComponents(Job &job) {
    return Components(job, areaOf(job), [&](int y, uint8_t *row) {
        for (int x = 0; x < job->width; ++x)
            row[x] = isFree(job, {x, y});
    });
}

} // namespace warren::plugins

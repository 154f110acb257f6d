#include "flows/contacts.h"

namespace warren::plugins {

Meeting::Meeting(const Shape &first, const Shape &second) {
    const Rect a = first.bounds(), b = second.bounds();
    const Rect offsets{1 - b.width, 1 - b.height, a.width + b.width + 1, a.height + b.height - 1};
    m_overlaps = Patch<int>(offsets);
    addOverlaps(first.insideRuns, second.allRuns);
    addOverlaps(first.allRuns, second.insideRuns);
    for (int y = offsets.y; y < offsets.bottom(); ++y) {
        for (int x = offsets.x, slope = 0, count = 0; x < offsets.right(); ++x) {
            slope += m_overlaps[{x, y}];
            m_overlaps[{x, y}] = count += slope;
        }
    }
    constexpr int16_t far = 1000;
    m_gaps = Patch<int16_t>(offsets, far);
    for (const DoorPlace own : first.doors) {
        for (const DoorPlace other : second.doors) {
            const Point offset = own.tile - other.tile;
            if (own.outward == (other.outward ^ 2) && m_overlaps[offset] == 0 &&
                std::exchange(m_gaps[offset], 0) != 0)
                m_contacts.push_back(offset);
        }
    }
    measureGaps();
}

/// As one run slides over another their overlap rises, stays and falls, so four changes of slope describe it.
void Meeting::addOverlaps(const std::vector<Rect> &first, const std::vector<Rect> &second) {
    for (const Rect own : first) {
        for (const Rect other : second) {
            int *slopes = &m_overlaps[{own.x - other.right() + 1, own.y - other.y}];
            ++slopes[0];
            --slopes[own.width];
            --slopes[other.width];
            ++slopes[own.width + other.width];
        }
    }
}

void Meeting::measureGaps() {
    const Rect box = m_gaps.bounds();
    int16_t *gaps = &m_gaps[box.corner()];
    const auto spread = [&](int to, int from) { gaps[to] = std::min(gaps[to], int16_t(gaps[from] + 1)); };
    const int count = box.width * box.height;
    for (int row = 0; row < count; row += box.width) {
        for (int x = 1; x < box.width; ++x)
            spread(row + x, row + x - 1);
        for (int x = box.width - 1; x > 0; --x)
            spread(row + x - 1, row + x);
    }
    for (int i = box.width; i < count; ++i)
        spread(i, i - box.width);
    for (int i = count - 1; i >= box.width; --i)
        spread(i - box.width, i);
}

void Meetings::add(const Shape &first, const Shape &second) {
    m_known.resize(std::max<size_t>(m_known.size(), first.number + 1));
    auto &row = m_known[first.number];
    row.resize(std::max<size_t>(row.size(), second.number + 1));
    row[second.number] = std::make_unique<Meeting>(first, second);
}

std::vector<DoorPlace> sharedDoors(Placed first, Placed second) {
    std::vector<DoorPlace> shared;
    for (const DoorPlace own : first.shape->doors) {
        for (const DoorPlace other : second.shape->doors) {
            if (own.outward == (other.outward ^ 2) && own.tile + first.at == other.tile + second.at)
                shared.push_back({own.tile + first.at, own.outward});
        }
    }
    return shared;
}

} // namespace warren::plugins

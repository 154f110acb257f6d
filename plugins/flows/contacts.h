#pragma once

#include "flows/shape.h"

#include <climits>
#include <memory>

namespace warren::plugins {

/// How two shapes meet, by the offset of the second from the first. Walls may coincide, but an inside
/// overlaps nothing. They are in contact where they do not overlap and share a place for a door.
class Meeting {
public:
    Meeting(const Shape &first, const Shape &second);

    /// In tiles.
    int overlap(Point offset) const { return m_overlaps.at(offset); }
    /// How far it is to the nearest contact.
    int gap(Point offset) const {
        const Rect box = m_gaps.bounds();
        const Point near(std::clamp(offset.x, box.x, box.right() - 1),
                         std::clamp(offset.y, box.y, box.bottom() - 1));
        return m_gaps[near] + manhattan(near, offset);
    }
    const std::vector<Point> &contacts() const { return m_contacts; }

private:
    void addOverlaps(const std::vector<Rect> &first, const std::vector<Rect> &second);
    void measureGaps();

    Patch<int> m_overlaps;
    Patch<int16_t> m_gaps;
    std::vector<Point> m_contacts;
};

/// Works each one out when it is first asked for.
class Meetings {
public:
    const Meeting &operator()(const Shape *first, const Shape *second) {
        if (first->number >= std::ssize(m_known) || second->number >= std::ssize(m_known[first->number]) ||
            !m_known[first->number][second->number])
            add(*first, *second);
        return *m_known[first->number][second->number];
    }

private:
    void add(const Shape &first, const Shape &second);

    std::vector<std::vector<std::unique_ptr<Meeting>>> m_known;
};

/// The places of the first, on the map, where a door would join two rooms that are in contact.
std::vector<DoorPlace> sharedDoors(Placed first, Placed second);

} // namespace warren::plugins

#pragma once

#include "analysis/play/mechanics.h"

namespace warren {

/// The steps from each tile to the nearest goal if every gate were open, which no real route can beat.
class GoalDistances {
public:
    /// Every distance is 0.
    GoalDistances() = default;
    /// The same for a world so large that they would cost more than they save.
    GoalDistances(const Mechanics &mechanics, const Progress &progress);

    /// Very large where no goal can be reached.
    int at(Place place) const { return m_levels.empty() ? 0 : m_levels[size_t(place.level)][place.tile]; }

private:
    struct Grid {
        int width = 0;
        std::vector<int> steps;

        int &operator[](Point tile) { return steps[size_t(tile.y()) * size_t(width) + size_t(tile.x())]; }
        int operator[](Point tile) const {
            return steps[size_t(tile.y()) * size_t(width) + size_t(tile.x())];
        }
    };

    std::vector<Grid> m_levels;
};

} // namespace warren

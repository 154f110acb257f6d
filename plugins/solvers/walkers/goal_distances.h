#pragma once

#include "solvers/walkers/walk.h"

namespace warren::plugins {

/// For each tile, a number of steps that a goal is away at least on the map as a walker knows it, where
/// unseen tiles are open. New walls only lengthen ways, so such a bound stays true.
///
/// A bound is exact if a way leads from the tile to a goal on which it falls by one each step. What is found
/// out about that is kept, so that no plan has to cross the whole map again.
class GoalDistances {
public:
    explicit GoalDistances(Walk &walk) : m_walk(walk), m_tiles(walk.job) {}

    int atLeast(Point tile) const {
        const int learned = m_tiles[tile].learned;
        return learned > 0 ? learned : int(m_walk.query.estimate(tile, 4) / straightLength);
    }
    /// The bounds of two neighbours must come to differ by one at most.
    void raise(Point tile, int steps);

    bool isExact(Point tile) {
        if (m_tiles[tile].bound == Bound::Untested)
            test(tile);
        return m_tiles[tile].bound == Bound::Exact;
    }
    /// Whether a step leads to a tile whose bound is lower.
    bool descends(Point from, int direction) const {
        const Point to = from + sides[direction];
        return m_walk.known(to) != Walk::Known::Wall && atLeast(to) < atLeast(from);
    }

    /// Call it after each step of the walker.
    void noteWallsBesideWalker();

private:
    enum class Bound : uint8_t { Untested, Exact, TooLow };

    struct Knowledge {
        int learned;
        Bound bound;
        /// Of an exact tile: the direction of the exact neighbour that it relies on.
        uint8_t onward;
    };

    /// A direction that descends to an exact tile or, failing that, to an untested one.
    std::optional<int> bestWayOn(Point tile) const;
    void test(Point tile);

    Walk &m_walk;
    TileArray<Knowledge> m_tiles;
    std::vector<Point> m_stack;
};

} // namespace warren::plugins

#pragma once

// Sorts the cells of an example into groups that are drawn alike, by asking about the kinds around them.

#include "base/progress.h"
#include "model/tile_grid.h"

namespace warren {

/// The offsets of the 5x5 tiles around a cell. The cell itself is first, and then come its eight neighbours.
inline constexpr std::array<Point, 25> surroundingOffsets{
    {{0, 0},  {0, -1}, {0, 1},  {-1, 0},  {1, 0},   {-1, -1}, {1, -1}, {-1, 1}, {1, 1},
     {0, -2}, {0, 2},  {-2, 0}, {2, 0},   {-1, -2}, {1, -2},  {-1, 2}, {1, 2},  {-2, -1},
     {2, -1}, {-2, 1}, {2, 1},  {-2, -2}, {2, -2},  {-2, 2},  {2, 2}}};

struct Sample {
    /// In the order of surroundingOffsets.
    std::array<Tile, surroundingOffsets.size()> kinds;
    /// Stands for what is drawn there. Labels count from 0.
    int label;
};

struct Question {
    /// An index into surroundingOffsets.
    int offset;
    Tile kind;
    /// The answer: whether that tile is of this kind.
    bool is;
};

struct Leaf {
    /// Together the leaves cover every surrounding of the kinds that the samples' own cells have, each once.
    std::vector<Question> path;
    /// Indices of samples.
    std::vector<int> samples;
};

/// A leaf is as small as the evidence allows: labels that only vary by chance stay together.
std::vector<Leaf> sortedIntoLeaves(const std::vector<Sample> &samples, const Progress &progress);

} // namespace warren

#pragma once

#include "terrain/wfc_patterns.h"

#include <functional>

namespace warren::plugins {

/// For each place of a block, the patterns that may still have their top-left tile there.
class Wave {
public:
    /// `known(tile)` is a tile's kind, or -1 if it is yet to be decided.
    Wave(Job &job, const Patterns &patterns, Rect places, const std::function<int(Point)> &known);

    /// Narrows each place down to one pattern. After a contradiction it takes decisions back, up to
    /// `budget` times; from then on it gives up the places that no pattern fits.
    void collapse(int budget);

    /// The kind that the patterns give a tile, or -1 if all that cover it were given up.
    int tileAt(Point tile) const;

private:
    uint64_t *options(int place) { return &m_options[size_t(place) * m_patterns.words]; }
    bool narrow(int place, const uint64_t *allowed);
    bool propagate(bool giveUp);
    float uncertainty(int place);
    int mostCertainPlace();
    void decide(int place);
    void undoTo(size_t changes);

    Job &m_job;
    const Patterns &m_patterns;
    Rect m_places;
    std::vector<uint64_t> m_options;
    std::vector<int> m_counts; // Of options; 0 for a place that was given up.
    std::vector<float> m_uncertainties;
    std::vector<int> m_stale; // Places whose uncertainty may have changed.
    std::vector<int> m_pending;
    std::vector<bool> m_isPending;
    std::vector<int> m_changedPlaces;
    std::vector<uint64_t> m_formerOptions;
};

} // namespace warren::plugins

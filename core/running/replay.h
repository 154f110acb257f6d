#pragma once

#include "running/trace.h"

namespace warren {

/// Plays the traces of one or more runs, forwards and backwards.
class Replay {
public:
    /// What a viewer shows.
    struct Frame {
        TileGrid tiles;
        /// A WARREN_MARK_* a tile, never WARREN_MARK_CURRENT.
        TileGrid marks;
        std::optional<Point> current = {};
        /// The label of the algorithm at work.
        Text label = {};
    };

    /// The last frame shows `result`, even where a trace is cut short or leaves something out. Takes time in
    /// proportion to the events.
    Replay(List<Trace> traces, TileGrid result);

    /// Positions run from 0 to this.
    int length() const { return int(m_ends.size()); }
    int position() const { return m_position; }
    const Frame &frame() const { return m_frame; }
    bool truncated() const;
    void seek(int position);

private:
    /// Where a step ends: after this many events of this trace.
    struct End {
        int trace;
        size_t events;
    };

    void begin(int trace);
    void advance();

    List<Trace> m_traces;
    TileGrid m_result;
    std::vector<End> m_ends;
    /// The frame at every multiple of the interval, so that going back replays little.
    std::vector<Frame> m_keyFrames;
    int m_interval = 1;
    Frame m_frame;
    int m_position = 0;
};

} // namespace warren

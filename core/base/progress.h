#pragma once

#include "base/error.h"

#include <atomic>
#include <memory>

namespace warren {

/// The link between long work and whoever waits for it, on any thread. Copies share their state.
class Progress {
public:
    void cancel() const { m_state->cancelled = true; }
    bool cancelled() const { return m_state->cancelled; }

    /// The share of the whole work that is done.
    double done() const { return m_state->done; }

    /// Records the share of this part that is done.
    void set(double done) const { m_state->done = m_begin + done * (m_end - m_begin); }

    /// Like set, and throws if the work was cancelled.
    void report(double done) const {
        set(done);
        throwIfCancelled();
    }

    void throwIfCancelled() const {
        if (cancelled())
            throw Error(phrase("Cancelled."), Error::Cause::Cancelled);
    }

    /// The stretch of this work from `begin` to `end`, for a callee that counts from 0 to 1.
    Progress part(double begin, double end) const {
        Progress part = *this;
        part.m_begin = m_begin + begin * (m_end - m_begin);
        part.m_end = m_begin + end * (m_end - m_begin);
        return part;
    }

    /// Cancelled with this work, but its reports do not move it.
    Progress quiet() const {
        const double now = done();
        Progress part = *this;
        part.m_begin = part.m_end = now;
        return part;
    }

private:
    struct State {
        std::atomic<bool> cancelled = false;
        std::atomic<double> done = 0;
    };
    std::shared_ptr<State> m_state = std::make_shared<State>();
    double m_begin = 0;
    double m_end = 1;
};

} // namespace warren

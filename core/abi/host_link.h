#pragma once

#include "abi/messages.h"

namespace warren::abi {

/// What a job needs of its host while the plugin runs: over a socket in the worker, a direct call in a game.
class HostLink {
public:
    virtual ~HostLink() = default;

    /// Returns whether the job is cancelled.
    virtual bool report(double done) = 0;
    virtual void answer(wire::Answer answer) = 0;
    virtual wire::StepReply runStep(wire::StepCall call) = 0;
    /// Zeroed memory that lasts for the job. Only a request with a Guard asks for it, and needs pages at
    /// least `reach` bytes wide around it that end the job when touched, naming it.
    virtual void *guardedMemory(std::size_t bytes, std::size_t reach, const char *name) = 0;
};

} // namespace warren::abi

#pragma once

#include "running/catalog.h"

namespace warren {

class JobRun;
struct JobResult;

/// Plugins, and a way to call them. All the rules of a job are in JobRun, so every runner gives the same map.
class Runner {
public:
    explicit Runner(Catalog catalog) : m_catalog(std::move(catalog)) {}
    virtual ~Runner() = default;

    const Catalog &catalog() const { return m_catalog; }

    /// Has the plugin work on the run's request, passes all that it says to the run, and returns the run's
    /// result. It may be entered again meanwhile, for a step that the plugin runs.
    virtual JobResult carryOut(JobRun &run) const = 0;

protected:
    Runner(const Runner &) = default;
    Runner &operator=(const Runner &) = default;

private:
    Catalog m_catalog;
};

} // namespace warren

#pragma once

#include "running/job.h"

namespace warren {

/// The rooms, prefabs and flows of one job, on their way to the plugin and back.
class JobRooms {
public:
    /// Adds them to the request. Throws if a prefab or a flow is not accepted.
    JobRooms(const Algorithm &algorithm, const Job &job, wire::Run &request);

    /// Throws a PluginFault at anything invalid.
    void take(const std::vector<wire::Room> &rooms);
    /// For when the tiles have been taken: drops the rooms that no longer hold, adds the new ones and
    /// furnishes the copies.
    void finish(JobResult &result);

private:
    const Job &m_job;
    /// By the key of their parameter.
    Dictionary<List<Prefab>> m_prefabs;
    List<Room> m_added;
    List<PlacedPrefab> m_copies;
};

} // namespace warren

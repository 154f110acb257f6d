#pragma once

#include "common/components.h"

namespace warren::plugins {

struct TunnelStyle {
    uint8_t floor;
    uint8_t wall;
    int width = 1;
    /// Above 1, tunnels avoid leaving thinner walls. Those that they do leave are for a SliverRemover.
    int wallThickness = 1;
    /// With thick walls: if set, the only tiles that may be dug.
    std::function<bool(Point)> confinedTo = nullptr;
};

/// Joins the walkable areas in `scope` by the shortest tunnels through writable tiles, and leaves
/// those that cannot be joined. No tunnel makes a leak or opens the map's border, unless it is the
/// only way on from a fixed tile that does so already.
///
/// Returns whether all of them are now joined.
bool joinAreas(Job &job, Scope scope, const TunnelStyle &style);

/// What a dungeon joins by itself: pinned floors too on a whole map, elsewhere only its own.
inline Scope generatorScope(const Job &job) {
    return job.has(WARREN_JOB_WHOLE_MAP) ? Scope::Area : Scope::Writable;
}

} // namespace warren::plugins

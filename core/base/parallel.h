#pragma once

#include <functional>

namespace warren {

/// 1 where the level library is built alone, as for a game: it then starts no thread.
int coreCount();

/// Calls `work` with each index below `count`, on all cores and in no fixed order, and returns when all
/// are done. The first exception stops the rest and is rethrown. Calls may nest.
void parallelFor(int count, const std::function<void(int)> &work);

} // namespace warren

#pragma once

#include "running/job.h"

namespace warren {

struct CheckedPath {
    List<Point> tiles;
    double cost = 0;
};

/// Fills in a solver's path, checks every step and adds up its cost. If it is `complete`, it must end on a
/// goal. Throws an Error with the rest of a sentence whose subject is the plugin.
CheckedPath checkedPath(const std::vector<warren_point> &points, const wire::Query &query, bool complete,
                        const Job &job);

} // namespace warren

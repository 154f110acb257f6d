// Paths from other libraries, with eight-way moves that cut no corner. Each timing is the mean microseconds a
// query, with the path's extraction and without the set-up, and throws if a path is longer than the
// scenario's.
#pragma once

#include "formats/scenario.h"
#include "model/map.h"
#include "platform/qt.h"

namespace warren::bench {

double timeBoostGraph(const Map &map, const QList<ScenarioQuery> &queries);
/// Its paths are not always the shortest, so it only has to find one.
double timeLibtcod(const Map &map, const QList<ScenarioQuery> &queries);

/// One for each tile that can be reached, with Boost.Graph's length.
QList<ScenarioQuery> queriesFrom(const Map &map, Point start);

} // namespace warren::bench

// The situations that `plugin check` puts an algorithm in.
#pragma once

#include "model/map.h"
#include "platform/qt.h"
#include "running/library.h"

namespace warren {

struct Trial {
    /// In words, for a message: "a disc in a 41x31 map".
    QString name;
    Map map;
    /// For generators and filters.
    Mask selection;
    Values values = {};
    /// For solvers.
    int moves = 4;
};

/// An ordinary whole map with walls, loops, dead ends, a start and a goal.
Trial plainTrial(Size size);

/// Whole maps: tiny, long and thin, even and odd.
QList<Trial> sizeTrials();
/// Parts of a map, and pins.
QList<Trial> maskTrials();
/// Awkward starts and goals, and the moves and costs that the solver says it takes.
QList<Trial> queryTrials(const Algorithm &solver);
/// Maps of other sorts than the plain one, whole and in part.
QList<Trial> contentTrials(const Algorithm &algorithm);
/// One parameter at a time, at each end of its range or at each of its choices, on a few maps.
QList<Trial> parameterTrials(const Algorithm &algorithm);

} // namespace warren

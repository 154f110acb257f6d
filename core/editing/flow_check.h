#pragma once

#include "base/progress.h"
#include "model/flow.h"
#include "model/palette.h"

namespace warren {

struct FlowProblem {
    Message message;
    /// The index of the room that it is about, or -1.
    int room = -1;
    /// The level can still be won, with no way to get stuck.
    bool isAdvice = false;
};

/// Plays the graph itself by the rules of a level, with no layout. A door of a kind that `palette` lacks is
/// one of Warren's gates or else a lock. The flow must pass checkFlow.
List<FlowProblem> flowProblems(const Flow &flow, const Palette &palette, const Progress &progress = {});

} // namespace warren

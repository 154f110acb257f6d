// Which flow the editor opens, and the recipe that it belongs to.
#pragma once

#include "editor/state/roll_input.h"
#include "model/flow.h"

namespace warren::editor {

/// The step of a recipe that takes a flow, and the key of that parameter.
struct FlowSlot {
    int step = 0;
    Text key = "graph";
};

/// The draft or, if that takes no flow, the recipe that made the map's rooms from one.
RollInput flowInput(const Workspace &workspace);
/// Makes `flow` the recipe's generator if no step takes a flow.
FlowSlot findFlowSlot(Recipe &recipe, const Catalog &catalog);
Flow flowOfRecipe(RollInput input);
/// A flow that was typed has no places. The generator knows how to draw it without crossings.
Flow arranged(const Flow &flow, const Host &host, const Progress &progress);

} // namespace warren::editor

// The settings of a room or a link of a flow, as the fields of a ParameterForm.
#pragma once

#include "editor/dialogs/flow/flow_graph.h"
#include "model/parameter.h"

namespace warren::editor {

struct FlowForm {
    List<Parameter> parameters = {};
    Values values = {};
};

FlowForm flowFormOf(const Flow &flow, FlowPart part, const QList<FlowDoor> &doors, const List<Text> &prefabs);
/// The flow with what the form now holds.
Flow withFormValues(Flow flow, FlowPart part, const Values &values);

} // namespace warren::editor

#pragma once

#include "editor/state/roll_input.h"

namespace warren::editor {

/// Puts the `warren generate` line for the same tiles on the clipboard. A shape or an unsaved map that it
/// needs is written to the user's data folder.
void copyRollCommand(Workspace &workspace, const RollInput &input);

} // namespace warren::editor

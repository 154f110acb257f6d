#pragma once

// The tool, the brush and the recipe's steps, from one start of the editor to the next.
namespace warren::editor {

class Workspace;

void rememberChoices(const Workspace &workspace);
void restoreChoices(Workspace &workspace);

} // namespace warren::editor

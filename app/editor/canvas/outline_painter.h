#pragma once

#include "editor/canvas/scene.h"
#include "editor/canvas/surface.h"

namespace warren::editor {

/// Returns the corner of the first tile that is in view, for a label.
std::optional<QPoint> drawOutline(const Surface &surface, const Outline &outline);

} // namespace warren::editor

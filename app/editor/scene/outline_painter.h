#pragma once

#include "editor/scene/scene.h"
#include "editor/scene/surface.h"

namespace warren::editor {

struct DrawnOutline {
    /// The first corner in reading order.
    QPoint corner;
    /// Of what is in view, in pixels.
    int longestSide;
};

/// Empty if none of it is in view.
std::optional<DrawnOutline> drawOutline(const Surface &surface, const Outline &outline);

} // namespace warren::editor

#pragma once

#include "editor/state/tool.h"
#include "editor/state/tool_settings.h"

namespace warren::editor {

class SelectTool : public Tool {
public:
    enum class Gesture { Rectangle, Ellipse, Lasso, Wand, SameKind };

    SelectTool(Workspace &workspace, Gesture gesture) : Tool(workspace), m_gesture(gesture) {}

    void press(const Pointer &pointer) override;
    void move(const Pointer &pointer) override;
    void release(const Pointer &pointer) override;
    bool cancel() override { return !std::exchange(m_corners, {}).isEmpty(); }
    void preview(Map &map, Mask &selection) const override;
    void decorate(Scene &scene, std::optional<Point> pointer) const override;

private:
    Gesture m_gesture;
    Combine m_combine = Combine::Replace;
    /// Each tile that the drag has reached. Empty where there is none.
    List<Point> m_corners;
    /// Shift that was down at the press means "add", and squares the shape only once it is pressed again.
    bool m_shiftCombines = false;
    Mask m_shape;
};

} // namespace warren::editor

#pragma once

#include "editor/state/tool.h"

namespace warren::editor {

/// Places markers of one type, and drags, opens and removes those of any.
class MarkerTool : public Tool {
public:
    /// With an empty `type`, that of the tool settings.
    MarkerTool(Workspace &workspace, QString type) : Tool(workspace), m_type(std::move(type)) {}

    void press(const Pointer &pointer) override;
    void move(const Pointer &pointer) override { m_to = pointer.tile; }
    void release(const Pointer &pointer) override;
    bool open(Point tile, QWidget *parent) override;
    bool cancel() override { return std::exchange(m_from, std::nullopt).has_value(); }
    void preview(Map &map, Mask &selection) const override;
    void decorate(Scene &scene, std::optional<Point> pointer) const override;

protected:
    /// Begins to drag the marker under the pointer, or with the right button removes it. False if there is
    /// none.
    bool grab(const Pointer &pointer);

private:
    QString m_type;
    std::optional<Point> m_from;
    Point m_to;
};

/// Lifts the selection, or drags a marker that lies outside it.
class MoveTool : public MarkerTool {
public:
    explicit MoveTool(Workspace &workspace) : MarkerTool(workspace, {}) {}

    void press(const Pointer &pointer) override;
    void release(const Pointer &pointer) override;
    Qt::CursorShape cursor() const override { return Qt::SizeAllCursor; }

private:
    bool m_isDown = false;
};

} // namespace warren::editor

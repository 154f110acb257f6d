#pragma once

#include "editor/state/tool.h"

class QKeyEvent;

namespace warren::editor {

class Bar;

/// Takes the tool's place for a while, with a bar of its own over the canvas. Esc ends it.
class Mode : public Tool {
public:
    using Tool::Tool;

    virtual void fill(Bar &bar) = 0;
    /// Puts its work into the document, as it ends.
    virtual void finish() {}

    /// Whether the canvas leaves out the selection, pins, regions and overlays, and the left button pans.
    virtual bool hidesAids() const { return false; }
    virtual bool survivesEdits() const { return false; }
    /// Whether it goes on when the user turns to another level of the project.
    virtual bool spansLevels() const { return false; }

    /// Whether this key is for the mode, and no shortcut.
    virtual bool takes(const QKeyEvent &event) const = 0;
    virtual void key(const QKeyEvent &event) = 0;
};

/// Null for a key that is no arrow.
inline Point arrowStep(int key) {
    return {(key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Down) - (key == Qt::Key_Up)};
}

} // namespace warren::editor

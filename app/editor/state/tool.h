#pragma once

#include "editor/scene/scene.h"

#include <QObject>

class QWidget;

namespace warren::editor {

class Workspace;

/// The tile under the mouse or the keyboard's cursor. It may lie beyond the map.
struct Pointer {
    Point tile;
    Qt::KeyboardModifiers modifiers;
    /// The one that is down, or was just released.
    Qt::MouseButton button;

    bool has(Qt::KeyboardModifier modifier) const { return modifiers.testFlag(modifier); }
};

/// A tool reacts to tiles, previews outside the document, and makes one edit of a whole drag. It is called
/// only while there is a document.
class Tool : public QObject {
public:
    explicit Tool(Workspace &workspace) : m_workspace(workspace) {}

    virtual void press(const Pointer &) {}
    /// Another tile, or other modifiers, with or without a button.
    virtual void move(const Pointer &) {}
    virtual void release(const Pointer &) {}
    /// A double click. Returns false to have it count as a press.
    virtual bool open(Point, QWidget *) { return false; }
    /// Abandons a drag. Returns whether there was one.
    virtual bool cancel() { return false; }

    /// Changes the map and the selection to what they would become.
    virtual void preview(Map &, Mask &) const {}
    virtual void decorate(Scene &, std::optional<Point>) const {}
    virtual Qt::CursorShape cursor() const { return Qt::CrossCursor; }

protected:
    const Map &map() const;

    Workspace &m_workspace;
};

/// The rectangle of a drag. Shift makes it a square.
Rect draggedRect(Point from, const Pointer &to);
/// Shows the size of a drag in the status bar.
void saySize(Workspace &workspace, Size size);

} // namespace warren::editor

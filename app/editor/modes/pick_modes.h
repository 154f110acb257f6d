// Filling in a field of the chosen markers on the map.
#pragma once

#include "platform/qt.h"

namespace warren::editor {

class Workspace;

/// A click on a marker, in any level of the project, makes the field `key` refer to it. For stairs it also
/// links the way back, and puts new stairs on an empty tile.
void pickReference(Workspace &workspace, const QString &key);

/// Each click adds a point to the field `key`.
void drawPath(Workspace &workspace, const QString &key);

} // namespace warren::editor

#pragma once

#include "editor/scene/scene.h"
#include "editor/scene/surface.h"

class QPainter;

namespace warren::editor {

/// Tints the floor of each room, and draws the links between them and their names.
void paintRooms(QPainter &painter, const Surface &surface, const Map &map, const RoomOverlay &overlay);

} // namespace warren::editor
